import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '@likeness/stats/random';
import { randomNormal } from 'd3-random';
import { onTestFinished } from 'vitest';

function labels(values, names: any[] = [...new Set(values)].filter((value) => value !== null)) {
  const codeOf = new Map(names.map((name, code) => [name, code]));
  return { names, codes: Int32Array.from(values, (value) => codeOf.get(value) ?? -1) };
}

export function algorithm(values, rest = {}): any {
  const column = Array.isArray(values) ? new Float64Array(values) : values;
  return { name: 'score', direction: 'similarity', failureCodes: [], values: column, ...rest };
}

/** A list from rows of { same, score, pair?, probe?, target?, people?: [a, b], attributes? }. */
export function listOf(rows, rest = {}): [any, any] {
  const column = (read) => (rows.some((row) => read(row) !== undefined) ? labels(rows.map(read)) : undefined);
  const people = [...new Set(rows.flatMap((row) => row.people ?? []))].filter((person) => person !== null);
  const identity = (side) =>
    people.length
      ? labels(
          rows.map((row) => row.people[side]),
          people,
        )
      : undefined;
  const pairs = {
    layout: 'list',
    count: rows.length,
    same: Uint8Array.from(rows, (row: any) => Number(row.same)),
    pair: column((row) => row.pair),
    probe: column((row) => row.probe),
    target: column((row) => row.target),
    probeIdentity: identity(0),
    targetIdentity: identity(1),
    attributes: Object.fromEntries(
      Object.keys(rows[0].attributes ?? {}).map((name) => [name, column((row) => row.attributes[name])]),
    ),
  };
  return [
    pairs,
    algorithm(
      rows.map((row) => row.score),
      rest,
    ),
  ];
}

export function twoClasses(matches, nonMatches, rest = {}) {
  return listOf(
    [
      ...matches.map((score) => ({ same: true, score })),
      ...nonMatches.map((score) => ({ same: false, score })),
    ],
    rest,
  );
}

export function photosOf(people, each, prefix = '') {
  return Array.from({ length: people * each }, (_, i) => ({
    name: `${prefix}photo${i}`,
    identity: `person${i % people}`,
    sex: (i % people) % 2 ? 'male' : 'female',
    light: i % 3 ? 'studio' : 'outdoors',
  }));
}

/** A simulated score that depends only on the seed and the two photos. */
export function simulatedScore(seed, separation = 1.5) {
  const drawn = new Map();
  const effect = (name) =>
    drawn.getOrInsertComputed(name, () => randomNormal.source(seededRandom(seed, name))()());
  return (probe, target) => {
    const noise = 1.4 * Math.sin(1e4 * (effect(`p${probe.name}`) + effect(`t${target.name}`)));
    const people = 0.3 * (effect(probe.identity) + effect(target.identity));
    return noise + 0.3 * effect(probe.name) + people + (probe.identity === target.identity ? separation : 0);
  };
}

export function matrixOf(probes, targets, score, rest = {}): [any, any] {
  const side = (photos) => ({
    names: photos.map((photo) => photo.name),
    identities: photos.map((photo) => photo.identity),
    attributes: {
      sex: labels(photos.map((photo) => photo.sex)),
      light: labels(photos.map((photo) => photo.light)),
    },
  });
  const pairs = {
    layout: 'matrix',
    rows: probes.length,
    columns: targets.length,
    probes: side(probes),
    targets: side(targets),
  };
  return [
    pairs,
    algorithm(
      probes.flatMap((probe) => targets.map((target) => score(probe, target))),
      rest,
    ),
  ];
}

/** The same pairs as `matrixOf`, as rows for `listOf`. */
export function rowsOf(probes, targets, score) {
  return probes.flatMap((probe) =>
    targets
      .filter((target) => target.name !== probe.name)
      .map((target) => ({
        probe: probe.name,
        target: target.name,
        people: [probe.identity, target.identity],
        same: probe.identity === target.identity,
        score: score(probe, target),
        attributes: {
          probe_sex: probe.sex,
          target_sex: target.sex,
          probe_light: probe.light,
          target_light: target.light,
        },
      })),
  );
}

export function onDisk(values): any {
  const folder = mkdtempSync(join(tmpdir(), 'likeness-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'column');
  writeFileSync(path, Buffer.concat([Buffer.from('odd'), new Uint8Array(values.buffer)]));
  const type = { 1: 'uint8', 4: 'float32', 8: 'float64' }[values.BYTES_PER_ELEMENT];
  return { path, byteOffset: 3, length: values.length, type };
}
