# Generates data and stores afex's tables for it. Run in this folder: Rscript afex.R
suppressMessages(library(afex))
set.seed(2007)

design <- function(title, within, between, sizes) {
  # expand.grid changes its first factor fastest, and our cells their last.
  grid <- function(levels) rev(expand.grid(lapply(rev(levels), function(n) factor(seq_len(n)))))
  cells <- prod(unlist(within))
  cell <- rep(seq_along(sizes), sizes)
  noise <- matrix(rnorm(length(cell) * cells), ncol = cells) %*% diag(runif(cells, 0.3, 1), cells)
  values <- round(2 + rnorm(length(cell)) + 0.3 * cell + noise + rep(rnorm(cells, 0, 0.4), each = length(cell)), 3)
  long <- data.frame(id = factor(rep(seq_along(cell), each = cells)), y = as.vector(t(values)))
  if (length(within)) long <- cbind(long, grid(within)[rep(seq_len(cells), length(cell)), , drop = FALSE])
  if (length(between)) long <- cbind(long, grid(between)[rep(cell, each = cells), , drop = FALSE])
  fit <- suppressMessages(aov_ez("id", "y", long, within = names(within), between = names(between), type = 3))
  plain <- anova(fit, correction = "none", es = "pes")
  corrected <- suppressWarnings(anova(fit, correction = "GG", es = "pes"))
  list <- function(x) paste0("[", paste(x, collapse = ","), "]")
  factors <- function(f) list(sprintf('{"name":"%s","levels":%d}', names(f), as.integer(unlist(f))))
  sprintf('{"title":"%s","within":%s,"between":%s,"cells":%s,"values":%s,"rows":%s}',
    title, factors(within), factors(between), list(cell - 1), list(t(values)),
    list(sprintf('["%s",%g,%g,%.12g,%.12g,%.12g,%.12g,%.12g]', rownames(plain), plain$`num Df`, plain$`den Df`,
      plain$MSE, plain$F, plain$pes, plain$`Pr(>F)`, corrected$`Pr(>F)`)))
}

writeLines(c("[", paste(c(
  design("within only", list(difficulty = 2), list(), 8),
  design("between only, unbalanced", list(), list(sex = 2, group = 3), c(3, 5, 4, 6, 2, 4)),
  design("mixed, balanced", list(difficulty = 2, face = 2), list(sex = 2), c(6, 6)),
  design("mixed, unbalanced", list(difficulty = 2), list(exposure = 3), c(5, 11, 4)),
  design("four factors, unbalanced", list(light = 3, face = 2), list(sex = 2, group = 3), c(3, 4, 2, 5, 3, 4))
), collapse = ",\n"), "]"), "afex.json")
