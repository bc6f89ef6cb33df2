"""Uploads a table of scores, and prints every algorithm's AUC: python3 rocs.py PROJECT FILE"""
import json, os, sys, time
from urllib.parse import quote
from urllib.request import Request, urlopen

project, path = sys.argv[1:]


def post(address, body, headers):
    headers["Authorization"] = "Bearer " + os.environ["LIKENESS_TOKEN"]
    with urlopen(Request(os.environ["LIKENESS_URL"] + address, body, headers)) as response:
        return json.load(response)


def graphql(query, **variables):
    body = json.dumps({"query": query, "variables": {"p": project, **variables}})
    reply = post("/graphql", body.encode(), {"Content-Type": "application/json"})
    if "errors" in reply:
        sys.exit(reply["errors"])
    return reply["data"]


def wait_for(run_id):
    query = "query ($p: String!, $id: ID!) { project(slug: $p) { run(id: $id) { status failure { message remedy } } } }"
    while (run := graphql(query, id=run_id)["project"]["run"])["status"] in ("QUEUED", "RUNNING"):
        time.sleep(0.3)
    if run["status"] != "SUCCEEDED":
        sys.exit(run)


with open(path, "rb") as file:
    upload = post(f"/api/projects/{project}/uploads?name={quote(os.path.basename(path))}", file, {})
started = graphql(
    """mutation ($p: String!, $id: ID!) {
      scoresImport(project: $p, files: {scores: $id}) { run { id } errors { message remedy } } }""",
    id=upload["id"],
)["scoresImport"]
if started["errors"]:
    sys.exit(started["errors"])
wait_for(started["run"]["id"])

rocs = "query ($p: String!) { project(slug: $p) { scoreSets { nodes { label rocAnalysis { run { id } result { auc } } } } } }"
for node in graphql(rocs)["project"]["scoreSets"]["nodes"]:
    wait_for(node["rocAnalysis"]["run"]["id"])
for node in graphql(rocs)["project"]["scoreSets"]["nodes"]:
    print(node["label"], node["rocAnalysis"]["result"]["auc"])
