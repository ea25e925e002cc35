# Bash completion for motley-cli.

_motley_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local reading='--format --goal --goal-file --gap --size'
  local budget='--time --effort --shortest --threads --memory'
  local writable='plain sopc013 uva716 slidysim tatham json motley'
  local choices

  # Bash splits --goal=gap-first into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    choices='scramble check solve verify review convert --help --version'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
    scramble) choices='--seed --depth --count --unsolvable --goal --goal-file --help' ;;
    check) choices="--explain --json $reading --help" ;;
    solve) choices="$budget --teach --moves --json $reading --help" ;;
    verify) choices="--moves --verdicts $reading --help" ;;
    review) choices="$budget --moves --json $reading --help" ;;
    convert) choices="--to $reading --help" ;;
    esac
  else
    case $previous in
    --to) choices=$writable ;;
    --format) choices="$writable princeton grid list" ;;
    --goal)
      choices='gap-last gap-first snail'
      [[ ${COMP_WORDS[1]} == scramble ]] || choices+=' next'
      ;;
    --goal-file) compopt -o default 2>/dev/null ;;
    --moves) choices='tile gap numbers' ;;
    --seed | --depth | --count | --time | --effort | --threads | --memory) ;;
    --gap | --size | ksquare | slide) ;;
    *)
      if [[ ${COMP_WORDS[1]} != scramble ]]; then
        compopt -o default 2>/dev/null
      elif [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *\ ksquare\ * &&
        " ${COMP_WORDS[*]:0:COMP_CWORD} " != *\ slide\ * ]]; then
        choices='ksquare slide'
      fi
      ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word")
}

complete -F _motley_cli motley-cli
