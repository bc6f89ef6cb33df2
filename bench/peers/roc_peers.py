"""AUC and the verification rate at a false accept rate of 0.001, as a lab would script them.

usage: roc_peers.py numpy|sklearn MATRIX PROBES TARGETS
       roc_peers.py polars|pandas TABLE
"""
import json
import sys

import numpy as np

FAR = 0.001


def load_matrix(path, *photo_lists):
    people = [[line.split(",")[1] for line in open(name).read().splitlines()[1:]] for name in photo_lists]
    code = {person: number for number, person in enumerate(set(people[0] + people[1]))}
    rows, columns = (np.array([code[person] for person in side], np.int16) for side in people)
    return np.load(path).ravel(), np.equal.outer(rows, columns).ravel()


def by_sorting(scores, is_match):
    genuine, impostor = scores[is_match], scores[~is_match]
    genuine.sort()
    impostor.sort()
    half_wins = sum(int(impostor.searchsorted(genuine, side).sum()) for side in ("left", "right"))
    rejected = impostor[impostor.size - 1 - int(FAR * impostor.size)]
    return half_wins / (2 * genuine.size * impostor.size), 1 - genuine.searchsorted(rejected, "right") / genuine.size


def by_sklearn(scores, is_match):
    from sklearn import metrics

    false_accepts, hits, _ = metrics.roc_curve(is_match, scores, drop_intermediate=False)
    return metrics.auc(false_accepts, hits), hits[false_accepts.searchsorted(FAR, "right") - 1]


tool, *paths = sys.argv[1:]
if tool in ("numpy", "sklearn"):
    data = load_matrix(*paths)
else:
    columns = {"columns" if tool == "polars" else "usecols": ["score", "same"]}
    table = __import__(tool).read_csv(paths[0], **columns)
    data = table["score"].to_numpy(), table["same"].to_numpy() == 1
print(json.dumps([float(x) for x in (by_sorting if tool in ("numpy", "polars") else by_sklearn)(*data)]))
