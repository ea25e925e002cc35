# Fused multiplications would round otherwise, and so give other weights.
train_lib = static_library(
  'motley-train',
  files('patch-curriculum.c', 'student.c', 'sweep-curriculum.c', 'trainer.c'),
  c_args: '-ffp-contract=off',
  dependencies: solve_dep,
)
train_dep = declare_dependency(link_with: train_lib, dependencies: solve_dep)

motley_train = executable('motley-train', 'main.c', dependencies: train_dep)
