import { writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { buildSchema } from './graphql/schema';

writeFileSync('apps/api/schema.graphql', `${printSchema(lexicographicSortSchema(buildSchema()))}\n`);
