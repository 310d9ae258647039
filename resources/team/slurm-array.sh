#!/usr/bin/env bash
# Usage: slurm-array.sh SHARDS FOLDER [OPTIONS OF covey team]
#
# Runs a team as a Slurm job array, waits for it, and merges what the shards recorded into the history. Start it in the
# workspace, on a file system that the nodes share. It exits as `covey team` would for all of the shards together; a
# shard that did not finish counts as out of order.
#
#   COVEY_HISTORY  the history; by default .covey/history.db
#   COVEY          the program; by default `covey`
#   SBATCH_*       Slurm's own, such as SBATCH_PARTITION and SBATCH_TIMELIMIT
set -euo pipefail
covey=${COVEY:-covey}

if [[ ${1:-} == --task ]]; then
    work=$2 shards=$3 index=$SLURM_ARRAY_TASK_ID
    shift 3
    # Each shard writes reports of its own: out.xml becomes out-1.xml.
    options=() previous=
    for option; do
        if [[ $previous =~ ^--(junit|html)$ || $option =~ ^--(junit|html)= ]]; then
            [[ $option =~ ^(.*[^/.])(\.[^/.]+)$ ]] && option=${BASH_REMATCH[1]}-$index${BASH_REMATCH[2]} || option+=-$index
        fi
        options+=("$option") previous=$option
    done
    # At the time limit Covey gets the signal too, and stops in good order. This script must outlast it.
    trap : TERM INT
    status=0
    # It records on the shared file system, so that what it has found outlives the node.
    "$covey" team --shard "$index/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" --history "$work/$index.db" \
        "${options[@]}" || status=$?
    echo "$status" >"$work/$index.status"
    exit "$status"
fi

if [[ $# -lt 2 || ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 SHARDS FOLDER [OPTIONS OF covey team]" >&2
    exit 2
fi
shards=$1
shift
history=${COVEY_HISTORY:-.covey/history.db}
trap 'exit 3' ERR
mkdir -p "$(dirname "$history")"
work=$(realpath "$(mktemp -d "$history.shards-XXXXXX")")
trap '[[ ! -d $work ]] || echo "What the shards recorded stays in $work, for covey history merge." >&2' EXIT

# All shards start from one snapshot, and so split the team alike.
if [[ -f $history ]]; then
    "$covey" history merge "$history" --history "$work/1.db" >/dev/null
    for ((index = 2; index <= shards; index++)); do
        cp "$work/1.db" "$work/$index.db"
    done
fi

# A finding makes sbatch fail too, so each shard's own status is read instead. A task that began again would split the
# team by what it had recorded meanwhile, and so unlike the others.
sbatch --wait --no-requeue --job-name=covey-team --array="1-$shards" --output="$work/%a.log" \
    "$0" --task "$work" "$shards" "$@" || true

statuses=
isMerged=true
for ((index = 1; index <= shards; index++)); do
    echo "== Shard $index of $shards"
    [[ ! -f $work/$index.log ]] || cat "$work/$index.log"
    [[ ! -f $work/$index.db ]] || "$covey" history merge "$work/$index.db" --history "$history" || isMerged=false
    status=$(cat "$work/$index.status" 2>/dev/null || true)
    if [[ ! $status =~ ^[0-4]$ ]]; then
        echo "Shard $index did not finish. 'covey history failures' lists what it had found." >&2
        status=3
    fi
    statuses+=$status
done
if $isMerged; then
    rm -r "$work"
else
    statuses+=3
fi
for status in 2 1 3 4; do
    [[ $statuses != *$status* ]] || exit "$status"
done
