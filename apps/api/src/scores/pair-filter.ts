import { pairFilterSchema } from '@likeness/analyses/score-parameters';
import type { PairFilter as Filter } from '@likeness/analyses/scores';
import { ArgsType, Field, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { parseInput } from '../graphql/parse-input';

const SideEnum = { PROBE: 'probe', TARGET: 'target', BOTH: 'both' };
registerEnumType(SideEnum, { name: 'PairSide', description: "Which of a pair's two photos." });

@ObjectType({ description: 'Keeps the pairs whose attribute has one of the values.', simpleResolvers: true })
@InputType('AttributeConditionInput', {
  description: 'Keeps the pairs whose attribute has one of the values.',
})
class AttributeCondition {
  @Field(() => String, { description: 'An attribute of the pairs, the photos or the people.' })
  attribute!: string;

  @Field(() => [String], { description: 'The values to keep.' })
  values!: string[];

  @Field(() => SideEnum, {
    nullable: true,
    description: "Whose attribute. By default the pair's own, or else both photos'.",
  })
  side!: string | null;
}

@ObjectType({ description: 'Narrows the pairs by their attributes.', simpleResolvers: true })
@InputType('PairFilterInput', { description: 'Narrows the pairs by their attributes.' })
export class PairFilter {
  @Field(() => [AttributeCondition], { nullable: true, description: 'Conditions that must all hold.' })
  where!: AttributeCondition[] | null;

  @Field(() => [String], {
    nullable: true,
    description: "Attributes on which a pair's two photos must agree.",
  })
  sharing!: string[] | null;
}

@ArgsType()
export class FilterArgs {
  @Field(() => PairFilter, { nullable: true, description: 'Only these pairs.' })
  filter!: PairFilter | null;
}

/** Nothing for a filter that keeps every pair, so that the run without one is reused. */
export function filterOf(input: PairFilter | null | undefined): Filter | undefined {
  const { where = [], sharing = [] } = parseInput(pairFilterSchema, input ?? {});
  return where.length + sharing.length > 0 ? { where, sharing } : undefined;
}
