#!/usr/bin/env bash
# Runs `samesight match` as two Slurm arrays, one for the features and one for the pairs, and merges each:
#
#     slurm_match.sh PHOTOS OUTPUT.db SHARDS [OPTIONS OF MATCH]
#
# Both paths must be on a file system that all nodes share. Ask for resources through Slurm's variables, such as
# SBATCH_PARTITION and SBATCH_GPUS, and choose pairs with PAIRS. After a failure, the same command goes on from there.
# An array has at most as many tasks as Slurm allows, or as TASKS says. A task then runs several shards in turn.
set -euo pipefail

photos=$1 output=$2 count=$3
shift 3
[ ! -e "$output" ] || { echo "$output exists" >&2; exit 1; }
# Other photos or options get other shards.
job=$({ echo "$count ${PAIRS:-} ${*@Q}"; find -L "$photos" -type f -not -path '*.shards/*' -printf '%P %s %T@\n' | sort; } | cksum)
work=$output.shards/${job%% *}
mkdir -p "$work"

# The highest index is one less than MaxArraySize, which is 1001 unless the cluster says otherwise.
size=$(scontrol show config 2>/dev/null | sed -n 's/^MaxArraySize *= *//p') || true
tasks=${TASKS:-$((${size:-1001} - 1))}
[ "$tasks" -ge 1 ] || { echo "an array cannot have $tasks tasks" >&2; exit 1; }

# Submits a command that waits for the job before, and runs once for each $shard from 1 to its first argument.
after=()
submit() {
    local last=$1 body=$2
    shift 2
    job=$(sbatch --parsable --array="1-$((last < tasks ? last : tasks))" --output="$work/%A_%a.log" --kill-on-invalid-dep=yes "${after[@]}" <<SCRIPT
#!/usr/bin/env bash
set -euo pipefail
$(declare -p photos output count work)
set -- ${*@Q}
for ((shard = SLURM_ARRAY_TASK_ID; shard <= $last; shard += $tasks)); do
$body
done
SCRIPT
    )
    after=(--dependency="afterok:${job%%;*}")
}

submit "$count" 'samesight match "$photos" -o "$work/features-$shard.db" --shard "$shard/$count" --pairs none "$@"' "$@"
submit 1 'samesight merge "$work"/features-*.db -o "$work/features.db" --force'
submit "$count" '
    own=$work/pairs-$shard.db
    [ -e "$own" ] || { cp --reflink=auto "$work/features.db" "$own.part"; sync "$own.part"; mv "$own.part" "$own"; }
    samesight match "$photos" -o "$own" --shard "$shard/$count" "$@"' --pairs "${PAIRS:-auto}" "$@"
submit 1 'samesight merge "$work"/pairs-*.db -o "$output"'
echo "Job ${job%%;*} will write $output. Then $output.shards can be removed."
