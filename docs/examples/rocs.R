# Uploads a table of scores, and prints every algorithm's AUC: Rscript rocs.R PROJECT FILE
project <- commandArgs(TRUE)[1]
path <- commandArgs(TRUE)[2]

post <- function(address, file, type) {
  arguments <- c("--silent", "--show-error", "-X", "POST", "--upload-file", file, "-H", paste("Content-Type:", type),
                 "--oauth2-bearer", Sys.getenv("LIKENESS_TOKEN"), paste0(Sys.getenv("LIKENESS_URL"), address))
  reply <- jsonlite::fromJSON(system2("curl", shQuote(arguments), stdout = TRUE), flatten = TRUE)
  if (!is.null(reply$errors)) stop(reply$errors$message)
  reply
}

graphql <- function(query, ...) {
  body <- tempfile()
  jsonlite::write_json(list(query = query, variables = list(p = project, ...)), body, auto_unbox = TRUE)
  post("/graphql", body, "application/json")$data
}

wait_for <- function(id) repeat {
  run <- graphql("query ($p: String!, $id: ID!) {
    project(slug: $p) { run(id: $id) { status failure { message remedy } } } }", id = id)$project$run
  if (run$status == "SUCCEEDED") break
  if (!run$status %in% c("QUEUED", "RUNNING")) stop(paste(run$status, run$failure$message, run$failure$remedy))
  Sys.sleep(0.3)
}

address <- paste0("/api/projects/", project, "/uploads?name=", URLencode(basename(path), reserved = TRUE))
upload <- post(address, path, "application/octet-stream")
started <- graphql("mutation ($p: String!, $id: ID!) {
  scoresImport(project: $p, files: {scores: $id}) { run { id } errors { message } } }", id = upload$id)$scoresImport
if (length(started$errors) > 0) stop(started$errors$message)
wait_for(started$run$id)

rocs <- function() graphql("query ($p: String!) {
  project(slug: $p) { scoreSets { nodes { label rocAnalysis { run { id } result { auc } } } } } }")$project$scoreSets$nodes
for (id in rocs()$rocAnalysis.run.id) wait_for(id)
print(with(rocs(), data.frame(label, auc = rocAnalysis.result.auc)))
