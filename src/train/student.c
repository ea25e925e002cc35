/* Learns from a good path by running a narrow beam along it. At each level the path's position
 * should outrank each of the others in the beam, with a logistic loss on the difference of their
 * scores. When the path drops out, the beam starts again from it, which keeps the rivals close and
 * so the drill sharp.
 *
 * A position's score is the sum of the changes on the way to it. So the gradient for a whole run of
 * levels is found in one pass up the beam's tree, and AdaGrad takes one step for it.
 *
 * Only +, −, ×, ÷ and square roots are used, which IEEE 754 defines exactly, so the weights do not
 * depend on the maths library. */

#include "train/student.h"

#include <math.h>

#include "core/sliding.h"

#define WIDTH 12
#define MAX_LEVELS 48
#define MAX_CHILDREN (WIDTH * MOTLEY_N_SLIDES)
#define NO_WAY MOTLEY_N_SLIDES
#define FIRST_SQUARES 50 /* keeps the first steps of rare weights small */

typedef struct Node Node;
struct Node
{
  Node *parent;
  guint place; /* among the positions of its level */
  guint way;
  guint64 hash;
  float score;
  float slope; /* of the loss, by the score of this node and all below it */
  MotleyTermChange change;
};

struct MotleyStudent
{
  guint n_tiers, n_weights, n_pairs;
  float *weights, *squares; /* by tier and number */
  float *gradient;

  Node nodes[MAX_LEVELS * MAX_CHILDREN + 1];
  guint n_nodes;
};

/* One run of the beam, from a position on the path until the path drops out. */
typedef struct
{
  const MotleyDrill *drill;
  const float *weights;
  Node *members[WIDTH + 1]; /* the first is on the path */
  guint n_members;
  guint8 *positions, *next_positions;
} Run;

MotleyStudent *
motley_student_new (guint n_axes, guint n_tiers, guint n_own_terms)
{
  MotleyStudent *student = g_new0 (MotleyStudent, 1);

  student->n_tiers = n_tiers;
  student->n_pairs = motley_pairs_get (n_axes)->n_numbers;
  student->n_weights = student->n_pairs + n_own_terms;
  g_assert (student->n_weights <= G_MAXUINT16);
  student->weights = g_new0 (float, n_tiers * student->n_weights);
  student->squares = g_new0 (float, n_tiers * student->n_weights);
  student->gradient = g_new0 (float, student->n_weights);
  return student;
}

void
motley_student_free (MotleyStudent *student)
{
  g_free (student->weights);
  g_free (student->squares);
  g_free (student->gradient);
  g_free (student);
}

void
motley_student_preset (MotleyStudent *student, guint term, float weight)
{
  for (guint tier = 0; tier < student->n_tiers; tier++)
    student->weights[tier * student->n_weights + student->n_pairs + term] = weight;
}

GBytes *
motley_student_write (const MotleyStudent *student)
{
  gsize count = student->n_tiers * student->n_weights;
  gint16 *file = g_new (gint16, 1 + count), *weights = file + 1;

  file[0] = GINT16_TO_LE (student->n_tiers);
  for (gsize i = 0; i < count; i++)
    {
      long weight = lrintf (student->weights[i] * MOTLEY_SCORE_UNIT);

      weights[i] = GINT16_TO_LE (CLAMP (weight, -G_MAXINT16, G_MAXINT16));
    }
  return g_bytes_new_take (file, (1 + count) * sizeof *file);
}

/* Near enough to exp (−@x), for @x ≥ 0. */
static inline float
decay (float x)
{
  float power = 1 / (1 + x / 64);

  for (guint i = 0; i < 6; i++)
    power *= power;
  return power;
}

static inline float
weigh (const float *weights, const guint16 *terms, guint n_terms)
{
  float sums[2] = { 0 };

  for (guint i = 0; i < n_terms; i++)
    sums[i % 2] += weights[terms[i]];
  return sums[0] + sums[1];
}

/* Puts @node among the rivals if it is good enough and new. They are in the order of their scores.
 */
static void
consider (Run *run, Node *node)
{
  guint place = run->n_members;

  for (guint i = 0; i < run->n_members; i++)
    if (run->members[i]->hash == node->hash)
      return;
  for (; place > 1 && run->members[place - 1]->score > node->score; place--)
    run->members[place] = run->members[place - 1];
  run->members[place] = node;
  run->n_members = MIN (run->n_members + 1, WIDTH);
}

static Node *
add_child (MotleyStudent *student, Run *run, Node *parent, guint way)
{
  const MotleyDrill *drill = run->drill;
  Node *node = &student->nodes[student->n_nodes];
  const MotleyTermChange *change = &node->change;

  if (way == (parent->way ^ 1) ||
      !drill->look (drill, run->positions + parent->place * drill->position_size, way,
                    &node->change, &node->hash))
    return NULL;

  student->n_nodes++;
  node->parent = parent;
  node->way = way;
  node->slope = 0;
  node->score = parent->score + weigh (run->weights, change->gained, change->n_gained) -
                weigh (run->weights, change->lost, change->n_lost);
  return node;
}

/* Goes a level down, where the path takes @path_way. FALSE if the drill does not allow that. */
static gboolean
descend (MotleyStudent *student, Run *run, guint path_way)
{
  gsize size = run->drill->position_size;
  guint8 *positions = run->next_positions;
  guint n_parents = run->n_members;
  Node *parents[WIDTH];

  memcpy (parents, run->members, n_parents * sizeof *parents);
  run->members[0] = add_child (student, run, parents[0], path_way);
  if (run->members[0] == NULL)
    return FALSE;
  run->n_members = 1;
  for (guint i = 0; i < n_parents; i++)
    for (guint way = 0; way < MOTLEY_N_SLIDES; way++)
      {
        Node *node = i == 0 && way == path_way ? NULL : add_child (student, run, parents[i], way);

        if (node != NULL)
          consider (run, node);
      }

  for (guint i = 0; i < run->n_members; i++)
    {
      Node *node = run->members[i];

      node->place = i;
      memcpy (positions + i * size, run->positions + node->parent->place * size, size);
      run->drill->step (run->drill, positions + i * size, node->way);
    }
  run->next_positions = run->positions;
  run->positions = positions;
  return TRUE;
}

/* Adds the level's loss to the slopes, and returns whether the path is still in the beam. */
static gboolean
grade (Run *run)
{
  Node **members = run->members;

  for (guint i = 1; i < run->n_members; i++)
    {
      float lead = members[i]->score - members[0]->score, odds = decay (fabsf (lead));
      float doubt = (lead > 0 ? odds : 1) / (1 + odds);

      members[i]->slope -= doubt;
      members[0]->slope += doubt;
    }
  return run->n_members < WIDTH || members[0]->score <= members[WIDTH - 1]->score;
}

static inline void
take_step (MotleyStudent *student, guint tier, const guint16 *terms, guint n_terms, float rate)
{
  float *weights = student->weights + tier * student->n_weights;
  float *squares = student->squares + tier * student->n_weights;

  for (guint i = 0; i < n_terms; i++)
    {
      guint term = terms[i];
      float slope = student->gradient[term];

      if (slope == 0)
        continue;
      student->gradient[term] = 0;
      squares[term] += slope * slope;
      weights[term] -= rate * slope / sqrtf (squares[term] + FIRST_SQUARES);
    }
}

static void
update_weights (MotleyStudent *student, guint tier, float rate)
{
  Node *root = student->nodes, *end = root + student->n_nodes;

  for (Node *node = end - 1; node > root; node--)
    if (node->slope != 0)
      {
        node->parent->slope += node->slope;
        for (guint i = 0; i < node->change.n_gained; i++)
          student->gradient[node->change.gained[i]] += node->slope;
        for (guint i = 0; i < node->change.n_lost; i++)
          student->gradient[node->change.lost[i]] -= node->slope;
      }
  for (const Node *node = root + 1; node < end; node++)
    if (node->slope != 0)
      {
        take_step (student, tier, node->change.gained, node->change.n_gained, rate);
        take_step (student, tier, node->change.lost, node->change.n_lost, rate);
      }
}

void
motley_student_study (MotleyStudent *student, const MotleyDrill *drill, float rate)
{
  g_autofree guint8 *positions = g_malloc_n (2 * WIDTH, drill->position_size);
  Run run = { .drill = drill,
              .positions = positions,
              .next_positions = positions + WIDTH * drill->position_size };
  guint done = 0;

  memcpy (run.positions, drill->start, drill->position_size);
  while (done < drill->length)
    {
      guint tier = student->n_tiers > 1 ? drill->choose_tier (drill, run.positions) : 0;
      guint end = MIN (done + MAX_LEVELS, drill->length);

      student->nodes[0] = (Node){ .way = done > 0 ? drill->ways[done - 1] : NO_WAY };
      student->n_nodes = 1;
      run.weights = student->weights + tier * student->n_weights;
      run.members[0] = student->nodes;
      run.n_members = 1;
      do
        if (!descend (student, &run, drill->ways[done++]))
          return;
      while (grade (&run) && done < end);
      update_weights (student, tier, rate);
    }
}
