import { randomUUID } from 'node:crypto';
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import type { Api } from './api';

// Makes calls of a server's operations from its schema alone, so that a new one is tried without being listed.

/** What an id is of, where its argument's name does not say. */
const kinds = {
  photo: ['ids', 'probes', 'targets', 'base', 'intruders', 'intruderPhotos'],
  identity: ['people', 'to', 'intruder'],
  contaminationSuite: ['suite'],
};

/** Arguments that a call needs before it gets as far as looking at its ids. */
const examples = {
  email: 'someone@example.org',
  role: 'VIEWER',
  points: Array.from({ length: 68 }, (_, n) => [n, (n * n) % 50]),
  clicks: [
    [10, 10],
    [30, 10],
    [20, 30],
  ],
  sureSame: 1,
  sureDifferent: 5,
  minTrials: 1,
  consent: 'Yes',
  matcher: 'PCA',
  mapping: {},
};
const scalars = { String: 'text', Int: 1, Float: 1, Boolean: false, JSON: {} };

export interface Operation {
  name: string;
  isMutation: boolean;
  /** From the root to the field. */
  path: any[];
}

/** Every mutation, and every field of every type that a query can reach. */
export async function operationsOf(api: Api): Promise<Operation[]> {
  const schema = buildClientSchema(await api.query(getIntrospectionQuery()));
  const mutations = Object.values(schema.getMutationType()!.getFields());
  const operations = mutations.map((field) => ({ name: field.name, isMutation: true, path: [field] }));
  const pathTo = new Map<any, any[]>([[schema.getQueryType(), []]]);
  const byId = new Map();
  for (const [type, above] of pathTo) {
    for (const field of Object.values<any>(type.getFields())) {
      const [path, inner] = [[...above, field], getNamedType(field.type)];
      operations.push({ name: `${type.name}.${field.name}`, isMutation: false, path });
      if (!isObjectType(inner) || pathTo.has(inner)) continue;
      if (field.args.some(({ type }) => String(type) === 'ID!')) byId.set(inner, path);
      else pathTo.set(inner, path);
    }
    // A list reaches things of every kind and an id only one, so ids are the last resort.
    if (type === [...pathTo.keys()].at(-1))
      for (const [inner, path] of byId) if (!pathTo.has(inner)) pathTo.set(inner, path);
  }
  return operations;
}

/** The places in an operation's own arguments that take an id, such as "input.suite". */
export function idSlots({ path }: Operation): string[] {
  const within = (args, above) =>
    args.flatMap(({ name, type }) => {
      const inner = getNamedType(type);
      if (isInputObjectType(inner)) return within(Object.values(inner.getFields()), `${above}${name}.`);
      return inner.name === 'ID' ? above + name : [];
    });
  return within(path.at(-1).args, '');
}

function kindOf(ids, field, slot) {
  const name = slot.split('.').at(-1);
  if (/^(files|roles)\./.test(slot)) return 'upload';
  const byField = Object.keys(ids)
    .filter((kind) => field.startsWith(kind))
    .sort((a, b) => b.length - a.length)[0];
  const byName = Object.keys(kinds).find((kind) => kinds[kind].includes(name)) ?? name.replace(/s$/, '');
  const kind = name === 'id' ? byField : byName;
  if (kind in ids) return kind;
  throw new Error(`What is ${slot} of ${field} an id of? Add one to fullProject's ids, or a name to kinds.`);
}

export function unknownIds(ids) {
  return Object.fromEntries(
    Object.entries<any>(ids).map(([kind, id]) => [kind, Number(id) ? '987654321' : randomUUID()]),
  );
}

export interface Call {
  slug: string;
  ids: Record<string, string>;
  /** One place in the arguments, and the ids from which that one is filled. */
  slot?: string;
  slotIds?: Record<string, string>;
}

function argumentsOf(field, { slug, ids, slot = '', slotIds = ids }: Call) {
  const fill = (args, above) =>
    Object.fromEntries(
      args.flatMap(({ name, type, defaultValue }) => {
        const place = above + name;
        const isWanted =
          `${slot}.`.startsWith(`${place}.`) || (field.name === 'erasurePreview' && name === 'participant');
        const isNeeded = isNonNullType(type) && defaultValue === undefined;
        const helps = name === 'name' || (name in examples && name !== 'mapping');
        return isWanted || isNeeded || helps ? [[name, valueOf(name, type, place)]] : [];
      }),
    );
  function valueOf(name, wrapped, place) {
    const type: any = getNullableType(wrapped);
    if (place === 'project' || place === 'slug') return slug;
    if (name in examples) return examples[name];
    if (isListType(type)) return [valueOf(name, type.ofType, place)];
    if (isInputObjectType(type)) return fill(Object.values(type.getFields()), `${place}.`);
    if (name === 'verdict' && slot === 'to') return 'REASSIGN';
    if (name === 'task' && slot === 'input.people') return 'NAME_VERIFICATION';
    if (isEnumType(type)) return type.getValues()[0].name;
    if (type.name === 'ID') return (place === slot ? slotIds : ids)[kindOf(ids, field.name, place)];
    return name === 'name' ? randomUUID() : scalars[type.name];
  }
  return fill(field.args, '');
}

/** The type's plain fields, and those of what it lists or has computed. */
function selectionOf(type, depth = 2) {
  if (isLeafType(type)) return '';
  const fields = Object.values<any>(type.getFields()).flatMap(({ name, type: inner, args }) => {
    if (args.length > 0) return [];
    if (isLeafType(getNamedType(inner))) return name;
    return depth > 0 && ['nodes', 'errors', 'result'].includes(name)
      ? name + selectionOf(getNamedType(inner), depth - 1)
      : [];
  });
  return `{ __typename ${fields.join(' ')} }`;
}

/** The server's whole reply to several fields of one type, or to one operation. `refusals` holds its errors. */
export async function call(api: Api, operations: Operation[], given: Call) {
  const [variables, declared] = [{}, [] as string[]];
  function written(field, options) {
    const values = argumentsOf(field, options);
    const args = field.args.flatMap(({ name, type }) => {
      if (name === 'first') return 'first: 10';
      if (!(name in values)) return [];
      const variable = `v${declared.length}`;
      variables[variable] = values[name];
      declared.push(`$${variable}: ${type}`);
      return `${name}: $${variable}`;
    });
    return field.name + (args.length > 0 ? `(${args})` : '');
  }
  const [{ path, isMutation }] = operations;
  const own = operations.map(
    ({ path }) => written(path.at(-1), given) + selectionOf(getNamedType(path.at(-1).type)),
  );
  const body = path
    .slice(0, -1)
    .reduceRight((inner, field) => `${written(field, { ...given, slot: '' })} { ${inner} }`, own.join(' '));
  const reply = await api.reply(
    `${isMutation ? 'mutation' : 'query'} ${declared.length > 0 ? `(${declared})` : ''} { ${body} }`,
    variables,
  );
  const errors = [...(reply.errors ?? []), ...((isMutation && reply.data?.[path[0].name]?.errors) || [])];
  return { text: JSON.stringify(reply), data: reply.data, refusals: errors.map(({ message }) => message) };
}
