import { LEFT_OUT, MATCH, NON_MATCH } from '@likeness/stats/ranking';
import type { MatrixSource } from './pair-source';

const REMEMBERED_BYTES = 2 ** 24;

/** A function that writes the classes of one row. With a mask, the row must already hold the mask's bytes. */
export function rowClassifier(source: MatrixSource): (row: number, classes: Uint8Array) => void {
  const { columns, groups, identities, mask, selfColumn, sameColumn } = source;
  const columnsOfPerson = identities?.names.map((): number[] => []) ?? [];
  identities?.target.forEach(
    (person, column) => groups.target[column] >= 0 && columnsOfPerson[person].push(column),
  );
  const everyColumnKept = groups.target.every((group) => group === 0);

  const remembered = new Map<number, Uint8Array>();
  const nonMatchesOf = (group: number): Uint8Array => {
    let classes = remembered.get(group);
    if (classes) return classes;
    classes = new Uint8Array(columns);
    for (let column = 0; column < columns; column++)
      if (groups.target[column] === group) classes[column] = NON_MATCH;
    if (remembered.size * columns < REMEMBERED_BYTES) remembered.set(group, classes);
    return classes;
  };

  return (row, classes) => {
    const group = groups.probe[row];
    if (group < 0) return void classes.fill(LEFT_OUT);
    if (!mask && identities) {
      classes.set(nonMatchesOf(group));
      const own = columnsOfPerson[identities.probe[row]];
      for (let i = 0; i < own.length; i++) if (classes[own[i]] === NON_MATCH) classes[own[i]] = MATCH;
    } else if (group !== 0 || !everyColumnKept) {
      for (let column = 0; column < columns; column++)
        if (groups.target[column] !== group) classes[column] = LEFT_OUT;
    }
    // Two people's photos may share a file name, such as 01.jpg.
    for (let column = selfColumn[row]; column >= 0; column = sameColumn[column]) {
      if (identities?.target[column] === identities?.probe[row]) classes[column] = LEFT_OUT;
    }
  };
}
