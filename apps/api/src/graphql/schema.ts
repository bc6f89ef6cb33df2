import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type NonEmptyArray, type ClassType } from 'type-graphql';
import { recordActivity } from '../activity/record';
import * as resolvers from '../resolvers';
import { putUserErrorsInPayload } from './payload';

export function buildSchema(): GraphQLSchema {
  const schema = buildSchemaSync({ resolvers: Object.values(resolvers) as NonEmptyArray<ClassType> });
  const queries = Object.values(schema.getQueryType()?.getFields() ?? {});
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {});
  for (const { name, extensions } of [...queries, ...mutations]) {
    if (!extensions.access) throw new Error(`${name} has no access rule. Give it @Access.`);
  }
  for (const mutation of mutations) {
    recordActivity(mutation);
    putUserErrorsInPayload(mutation);
  }
  return schema;
}
