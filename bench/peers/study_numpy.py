"""The recognition or contamination study of `likeness study`, with its defaults, in NumPy and OpenCV.

Usage: study_numpy.py recognition|contamination FOLDER, with a .pts file beside each .jpg.
It leaves out copies, and gives the same intervals and ROCs. Unlike Likeness, it does not filter a photo before shrinking it.
Each photo is warped once, on every core, and all averages and PCAs come from one table of dot products.
"""
import hashlib
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
from scipy.linalg import eigh
from scipy.spatial import Delaunay
from scipy.special import stdtrit

WIDTH, COMPONENTS, MOST_TRAINING, REPEATS, SIZES = 96, 40, 1000, 20, [1, 2, 3, 6, 9, 19]
LEVELS = [0, 2, 4, 6, 8, 10, 11, 13, 15, 17, 19]
FARS = np.r_[0, 10 ** (np.arange(-40, -10) / 10), np.arange(5, 51) / 50]
study, folder = sys.argv[1:]
rng = np.random.default_rng(1)

people = [sorted(person.glob("*.jpg")) for person in sorted(Path(folder).iterdir()) if person.is_dir()]
contents = {path: path.read_bytes() for photos in people for path in photos}
people = [list({hashlib.sha256(contents[path]).digest(): path for path in photos}.values()) for photos in people]
people = [photos for photos in people if len(photos) >= 20]
paths = [path for photos in people for path in photos]
starts = np.cumsum([0] + [len(photos) for photos in people])
count = len(people)
points = np.array([p.with_suffix(".pts").read_text().split("{")[1].split("}")[0].split() for p in paths], "f4")
points = points.reshape(len(paths), -1, 2) - 1

shapes = points[..., 0] + 1j * points[..., 1]
shapes -= shapes.mean(1, keepdims=True)
mean = shapes.mean(0)
for _ in range(3):
    mean = (shapes * ((shapes.conj() @ mean) / (abs(shapes) ** 2).sum(1))[:, None]).mean(0)
template = np.c_[mean.real, mean.imag]
template = (template - template.min(0)) * (WIDTH / 1.04) / np.ptp(template[:, 0])

mesh = Delaunay(template)
pixels = np.mgrid[:WIDTH, : int(template[:, 1].max()) + 1].reshape(2, -1).T
triangle = mesh.find_simplex(pixels)
pixels, triangle = pixels[triangle >= 0], triangle[triangle >= 0]
inverse = mesh.transform[triangle]
two = np.einsum("ijk,ik->ij", inverse[:, :2], pixels - inverse[:, 2])
weights = np.zeros((len(pixels), len(template)), "f4")
np.put_along_axis(weights, mesh.simplices[triangle], np.c_[two, 1 - two.sum(1)], 1)
xs, ys = points[..., 0] @ weights.T, points[..., 1] @ weights.T


def warp(i):
    image = cv2.imdecode(np.frombuffer(contents[paths[i]], np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.remap(image, xs[i : i + 1], ys[i : i + 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)[0]


cv2.setNumThreads(1)
with ThreadPoolExecutor(cv2.getNumberOfCPUs()) as pool:
    textures = np.array(list(pool.map(warp, range(len(paths)))), "f4")
brightness = textures.mean(1)
textures -= brightness[:, None]
table = textures @ textures.T


def distances(probes, photos, sizes=None):
    """Mahalanobis distances from the probes to the photos, or to averages of runs of `sizes` of them."""
    rows = table[photos]
    if sizes is None:
        gram = rows[:, photos]
    else:
        summing = np.repeat(np.eye(len(sizes), dtype="f4"), sizes, 1)
        rows = summing @ rows
        gram = rows[:, photos] @ summing.T
    scale = np.diag(gram) ** -0.5
    gram = gram * scale * scale[:, None]
    cross = rows[:, probes].T * scale / np.sqrt(table[probes, probes])[:, None]
    training = slice(None) if len(gram) <= MOST_TRAINING else rng.permutation(len(gram))[:MOST_TRAINING]
    gram, cross = gram[:, training], cross[:, training]
    means = gram[training].mean(0)
    gram, cross = ((m := x - means) - m.mean(1, keepdims=True) for x in (gram, cross))
    size = gram.shape[1]
    kept = min(COMPONENTS, size - 1)
    values, vectors = eigh(gram[training], subset_by_index=[size - kept, size - 1], check_finite=False)
    a, b = cross @ (vectors / values), vectors if size == len(gram) else gram @ (vectors / values)
    return np.sqrt(np.maximum(0, (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T))


def draw():
    order = [start + rng.permutation(end - start) for start, end in zip(starts, starts[1:])]
    return np.array([own[0] for own in order]), [own[1:] for own in order]


T = stdtrit(count - 1, 0.975)


def hit_rate(hits):
    """Wilson's interval, on as many trials as would vary as the people do."""
    rates = hits / REPEATS
    rate, error = rates.mean(), rates.var(ddof=1) / count
    pull = T**2 / (min(count * REPEATS, rate * (1 - rate) / error) if error > 1e-12 else count)
    ends = rate + pull / 2 + np.array([-1, 1]) * np.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    return {"hitRate": rate, "interval": (ends / (1 + pull)).tolist(), "byPerson": rates.tolist()}


def roc(scores):
    """`scores` holds one probes-by-people matrix of distances a repeat."""
    own = np.eye(count, dtype=bool)
    others = np.sort(scores[:, ~own].ravel())
    fars = np.searchsorted(others, np.sort(scores[:, own].ravel())) / len(others)
    misses = 1 - np.arange(1, len(fars) + 1) / len(fars)
    rates = np.searchsorted(fars, FARS, "right") / len(fars)
    return {"auc": 1 - fars.mean(), "eer": np.maximum(fars, misses).min(), "points": rates.tolist()}


def recognition():
    everyone = np.arange(count)
    hits = np.zeros((2, len(SIZES), count))
    scores = np.zeros((2, len(SIZES), REPEATS, count, count), "f4")
    for repeat in range(REPEATS):
        probes, rest = draw()
        places = rng.permutation(count)
        for turn in range(len(SIZES)):
            formats = (places + turn) % len(SIZES)
            sizes = np.take(SIZES, formats)
            photos = np.concatenate([own[:size] for own, size in zip(rest, sizes)])
            nearest = np.minimum.reduceat(distances(probes, photos), np.cumsum(sizes) - sizes, 1)
            for way, found in enumerate([distances(probes, photos, sizes), nearest]):
                hits[way, formats, everyone] += found.argmin(1) == everyone
                scores[way, formats, repeat, :, everyone] = found.T
    return {
        name: [{"photos": n, **hit_rate(hits[way, i]), "roc": roc(scores[way, i])} for i, n in enumerate(SIZES)]
        for way, name in enumerate(["hitRates", "separateHitRates"])
    }


def contamination():
    hits, distance = np.zeros((2, len(LEVELS), count))
    for _ in range(REPEATS):
        probes, rest = draw()
        ring = rng.permutation(count)
        pure = np.array([own[:19] for own in rest])
        intruders = np.array([rest[other][::-1][:19] for other in ring[(ring.argsort() + 1) % count]])
        for i, k in enumerate(LEVELS):
            photos = np.c_[pure[:, : 19 - k], intruders[:, :k]].ravel()
            hits[i] += distances(probes, photos, [19] * count).argmin(1) == np.arange(count)
            swapped, signs = np.c_[pure[:, 19 - k :], intruders[:, :k]], np.repeat([1, -1], k) / 19
            squares = table[swapped[:, :, None], swapped[:, None]] @ signs @ signs / textures.shape[1]
            distance[i] += np.sqrt(squares + (brightness[swapped] @ signs) ** 2) / REPEATS
    means, reaches = distance.mean(1), T * distance.std(1, ddof=1) / np.sqrt(count)
    return {
        "levels": [
            {"intruders": k, **hit_rate(own), "distance": {"mean": far, "interval": [far - reach, far + reach]}}
            for k, own, far, reach in zip(LEVELS, hits, means, reaches)
        ]
    }


print(json.dumps({"recognition": recognition, "contamination": contamination}[study]()))
