# The AUC and its percentile interval from 2,000 stratified resamples, then the call's CPU seconds.
# usage: roc_bootstrap.R TABLE
pairs <- read.csv(commandArgs(TRUE)[1])
curve <- pROC::roc(pairs$same, pairs$score, direction = "<", quiet = TRUE)
took <- system.time(ends <- pROC::ci.auc(curve, method = "bootstrap", boot.n = 2000))
cat(sprintf("[%.12f, %.12f, %.12f, %f]\n", curve$auc, ends[1], ends[3], took[1] + took[2]))
