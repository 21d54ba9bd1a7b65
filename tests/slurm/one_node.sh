#!/usr/bin/env bash
# Run Snakemake through a real one-node Slurm. Not a part of `make test`.
#
#   apt-get install slurmctld slurmd slurm-client iproute2
#   pip install snakemake-executor-plugin-slurm
#   tests/slurm/one_node.sh [TARGET ...]    # as root, in a clone; by default the whole sample
set -euo pipefail

if [ $$ != 1 ]; then
  # In namespaces of its own the cluster has no network but loopback, and no process outlives it.
  exec unshare --net --uts --mount --pid --mount-proc --fork --kill-child "$0" "$@"
fi
ip link set lo up
ip address add 127.0.0.2/8 dev lo  # with 127.0.0.1 alone, glibc takes IPv4 to be off
hostname localhost

state=/etc/slurm
mount -t tmpfs tmpfs "$state"  # seen here alone; the executor would drop a SLURM_CONF
cat > "$state/slurm.conf" <<END
ClusterName=damr
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/none
CredType=cred/none
MpiDefault=none
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
MinJobAge=3600
StateSaveLocation=$state
SlurmdSpoolDir=$state
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
$(slurmd -C | head -n 1) NodeAddr=127.0.0.1
PartitionName=all Nodes=ALL Default=YES State=UP
END
slurmctld -L "$state/slurmctld.log"
slurmd -L "$state/slurmd.log"
timeout 60 srun true || { cat "$state"/*.log; exit 1; }

# This cluster keeps no accounts, so sacct cannot tell how a job ended.
snakemake "$@" --profile profiles/slurm --slurm-no-account --slurm-status-command squeue \
  --slurm-init-seconds-before-status-checks 5 --seconds-between-status-checks 5
squeue --states all --noheader --Format State,MinMemory,TimeLimit | sort | uniq -c
snakemake "$@" --dry-run 2>&1 | grep 'Nothing to be done'
