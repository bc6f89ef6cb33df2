# The AUC and its percentile interval from 2,000 stratified resamples. usage: roc_bootstrap.R TABLE
pairs <- read.csv(commandArgs(TRUE)[1])
curve <- pROC::roc(pairs$same, pairs$score, direction = "<", quiet = TRUE)
ends <- pROC::ci.auc(curve, method = "bootstrap", boot.n = 2000)
cat(sprintf("[%.12f, %.12f, %.12f]\n", curve$auc, ends[1], ends[3]))
