#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL on loopback.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 2
fi

# Debian keeps the server's programs off the PATH.
initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [ ! -x "$initdb" ]; then
  echo "PostgreSQL's server is not installed. Run 'sudo apt-get install postgresql' on Debian or Ubuntu;" \
    "elsewhere, put initdb and pg_ctl on the PATH." >&2
  exit 1
fi
programs=$(dirname "$initdb")

folder=$(mktemp -d "${TMPDIR:-/tmp}/gato-postgres.XXXXXX")

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" -eq 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

clean_up() {
  if [ -f "$folder/data/postmaster.pid" ]; then
    as_owner "$programs/pg_ctl" stop --pgdata "$folder/data" --mode immediate --silent || true
  fi
  rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

give_up() {
  cat "$folder/log" >&2
  echo "PostgreSQL did not start; its log is above." >&2
  exit 1
}

password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => {
  process.stdout.write(String(server.address().port));
  server.close();
})')
echo "$password" >"$folder/password"
touch "$folder/log"
if [ "$(id -u)" -eq 0 ]; then chown -R nobody "$folder"; fi

as_owner "$programs/initdb" --pgdata "$folder/data" --username gato --pwfile "$folder/password" \
  --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >>"$folder/log" 2>&1 || give_up
as_owner "$programs/pg_ctl" start --pgdata "$folder/data" --log "$folder/log" --wait --silent \
  --options "-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=''" || give_up

TEST_DATABASE_URL="postgres://gato:$password@127.0.0.1:$port/postgres" "$@"
