#!/usr/bin/env bash
# Runs `samesight match` as two Slurm arrays, one for the features and one for the pairs, and merges each:
#
#     slurm_match.sh PHOTOS OUTPUT.db SHARDS [OPTIONS OF MATCH]
#
# Both paths must be on a file system that all nodes share. Ask for resources through Slurm's variables, such as
# SBATCH_PARTITION and SBATCH_GPUS, and choose pairs with PAIRS. After a failure, the same command goes on from there.
set -euo pipefail

photos=$1 output=$2 count=$3
shift 3
[ ! -e "$output" ] || { echo "$output exists" >&2; exit 1; }
# Other photos or options get other shards.
job=$({ echo "$count ${PAIRS:-} ${*@Q}"; find -L "$photos" -type f -not -path '*.shards/*' -printf '%P %s %T@\n' | sort; } | cksum)
work=$output.shards/${job%% *}
mkdir -p "$work"

# Submits its arguments as a command that waits for the job before, and in which $task is the array's index.
after=()
submit() {
    local array=$1 body=$2
    shift 2
    job=$(sbatch --parsable --array="$array" --output="$work/%A_%a.log" --kill-on-invalid-dep=yes "${after[@]}" <<SCRIPT
#!/usr/bin/env bash
set -euo pipefail
$(declare -p photos output count work)
task=\$SLURM_ARRAY_TASK_ID
set -- ${*@Q}
$body
SCRIPT
    )
    after=(--dependency="afterok:${job%%;*}")
}

submit "1-$count" 'samesight match "$photos" -o "$work/features-$task.db" --shard "$task/$count" --pairs none "$@"' "$@"
submit 1 'samesight merge "$work"/features-*.db -o "$work/features.db" --force'
submit "1-$count" '
    own=$work/pairs-$task.db
    [ -e "$own" ] || { cp --reflink=auto "$work/features.db" "$own.part" && mv "$own.part" "$own"; }
    samesight match "$photos" -o "$own" --shard "$task/$count" "$@"' --pairs "${PAIRS:-auto}" "$@"
submit 1 'samesight merge "$work"/pairs-*.db -o "$output"'
echo "Job ${job%%;*} will write $output. Then $output.shards can be removed."
