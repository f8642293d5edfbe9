#!/usr/bin/env bash
# Run by systemd in a machine that has starjar-server.deb, for scripts/clean-root.
set -euo pipefail
exec >/dev/console 2>&1
trap 'journalctl --no-pager --unit starjar-server' ERR

await() { curl --silent --show-error --fail --retry 60 --retry-delay 5 --retry-connrefused "$@"; }

systemctl is-enabled starjar-server
systemctl start starjar-server
await http://127.0.0.1:7420/style.css >/dev/null
/srv/visit.sh http://127.0.0.1:7420 /srv/thrifty.json --site
[[ $(stat -c %u "/proc/$(systemctl show --value -p MainPID starjar-server)") != 0 ]]
starjar serve backup /srv/backup.db --db /var/lib/starjar/server.db
starjar serve ban bo --db /var/lib/starjar/server.db

# Options are taken, a crash is recovered from, and the database outlives both.
openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout /root/key.pem -out /srv/cert.pem
mkdir /etc/systemd/system/starjar-server.service.d
printf '[Service]\nLoadCredential=key.pem:/root/key.pem\n' \
    >/etc/systemd/system/starjar-server.service.d/override.conf
echo 'STARJAR_OPTIONS="--listen 127.0.0.1:7421 --tls-cert /srv/cert.pem' \
    '--tls-key /run/credentials/starjar-server.service/key.pem"' >>/etc/default/starjar-server
systemctl daemon-reload
systemctl kill --signal KILL starjar-server
[[ $(await --cacert /srv/cert.pem https://localhost:7421/gallery) == *ada* ]]
systemctl stop starjar-server
[[ $(systemctl show --value -p Result starjar-server) == success ]]

journalctl --no-pager --output cat --unit starjar-server
systemd-analyze security starjar-server | tail -n 1
echo "The service works."
