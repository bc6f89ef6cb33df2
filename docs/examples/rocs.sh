# Uploads a table of scores, and prints every algorithm's AUC: sh rocs.sh PROJECT FILE
set -eu
project=$1 file=$2

post() { curl --silent --show-error --fail-with-body --oauth2-bearer "$LIKENESS_TOKEN" "$@"; }
graphql() { post "$LIKENESS_URL/graphql" -H 'Content-Type: application/json' --data "{\"query\": \"$1\", \"variables\": $2}"; }
id_in() { echo "$1" | grep -o '"id":"[^"]*' | cut -c7- | grep . || { echo "$1" >&2; exit 1; }; }

# Asks until no run in the answer is in progress.
wait_for() {
  while reply=$(graphql "$1" "$2"); echo "$reply" | grep -Eq '"status":"(QUEUED|RUNNING)"'; do sleep 0.3; done
  if echo "$reply" | grep -q '"message"'; then echo "$reply" >&2; exit 1; fi
}

upload=$(id_in "$(post -X POST --upload-file "$file" "$LIKENESS_URL/api/projects/$project/uploads?name=scores.csv")")
run=$(id_in "$(graphql 'mutation ($p: String!, $id: ID!) { scoresImport(project: $p, files: {scores: $id}) { run { id } errors { message remedy } } }' \
  "{\"p\": \"$project\", \"id\": \"$upload\"}")")
wait_for 'query ($p: String!, $id: ID!) { project(slug: $p) { run(id: $id) { status failure { message remedy } } } }' \
  "{\"p\": \"$project\", \"id\": \"$run\"}"
wait_for 'query ($p: String!) { project(slug: $p) { scoreSets { nodes { label rocAnalysis { run { status } result { auc } } } } } }' \
  "{\"p\": \"$project\"}"
echo "$reply"
