#!/usr/bin/env bash
# Run by systemd in a machine that has starjar-server.deb, for scripts/clean-root.
set -euo pipefail
exec >/dev/console 2>&1
trap 'journalctl --no-pager --unit starjar-server' ERR

# await PORT PATH
await() {
    curl --silent --fail --retry 300 --retry-delay 1 --retry-connrefused "http://127.0.0.1:$1$2"
}

systemctl is-enabled starjar-server
systemctl start starjar-server
await 7420 /style.css >/dev/null
/srv/visit.sh http://127.0.0.1:7420 /srv/thrifty.json
[[ $(stat -c %u "/proc/$(systemctl show --value -p MainPID starjar-server)") != 0 ]]
starjar serve backup /srv/backup.db --db /var/lib/starjar/server.db
starjar serve ban bo --db /var/lib/starjar/server.db

# Options are taken, a crash is recovered from, and the database outlives both.
echo 'STARJAR_OPTIONS="--listen 127.0.0.1:7421"' >>/etc/default/starjar-server
systemctl kill --signal KILL starjar-server
[[ $(await 7421 /gallery) == *ada* ]]
systemctl stop starjar-server
[[ $(systemctl show --value -p Result starjar-server) == success ]]

journalctl --no-pager --output cat --unit starjar-server
systemd-analyze security starjar-server | tail -n 1
echo "The service works."
