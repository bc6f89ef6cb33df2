import type { Prisma } from '@likeness/store/database';
import { Field, ID, InputType, registerEnumType } from 'type-graphql';
import { Attribute } from '../graphql/attributes';

export const ReviewReason = {
  NO_FACE: 'no-face',
  DOUBTFUL_FIT: 'doubtful-fit',
  STRONG_TURN: 'strong-turn',
  MIRRORED: 'mirrored',
  COPY: 'copy',
};
registerEnumType(ReviewReason, {
  name: 'ReviewReason',
  description: 'Why someone should look at a photo.',
  valuesConfig: {
    NO_FACE: { description: 'No face was found.' },
    DOUBTFUL_FIT: { description: 'The landmarks may not fit.' },
    STRONG_TURN: { description: 'The head is turned far to one side.' },
    MIRRORED: { description: 'Left and right are swapped. It is not used until they are mended.' },
    COPY: { description: 'Another photo has the same bytes.' },
  },
});

@InputType({ description: 'Which photos. All that is given must hold.' })
export class PhotoFilter {
  @Field(() => [ID], { nullable: true, description: 'Only these.' })
  ids?: string[] | null;

  @Field(() => ID, { nullable: true, description: "Only this person's." })
  identity?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether they belong to a person.' })
  hasIdentity?: boolean | null;

  @Field(() => String, { nullable: true, description: 'Only those whose name holds this.' })
  search?: string | null;

  @Field(() => [Attribute], { nullable: true, description: 'Attributes that they have.' })
  attributes?: Attribute[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether averages and studies use them.' })
  usable?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether they have a picture in which no face has been sought or placed.',
  })
  awaitingLandmarks?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether they are excluded.' })
  excluded?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether they wait to be reviewed.' })
  needsReview?: boolean | null;

  @Field(() => ReviewReason, { nullable: true, description: 'Only those with this reason for review.' })
  reason?: string | null;
}

type Where = Prisma.PhotoWhereInput;

const usable: Where = {
  landmarksVersion: { not: null },
  excluded: false,
  NOT: { doubts: { has: 'mirrored' } },
};
export const awaitingLandmarks: Where = {
  fileId: { not: null },
  landmarksVersion: null,
  doubts: { isEmpty: true },
};
const needsReview: Where = {
  approved: false,
  excluded: false,
  OR: [{ hasCopy: true }, { doubts: { isEmpty: false } }],
};

function either(wanted: boolean | null | undefined, where: Where): Where {
  if (wanted == null) return {};
  return wanted ? where : { NOT: where };
}

/** A search in which % and _ stand for themselves. */
export function nameHolding(search: string | null | undefined): Prisma.StringFilter | undefined {
  return search ? { contains: search.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } : undefined;
}

export function withAttributes(
  attributes: Attribute[] | null | undefined,
): { attributes: Prisma.JsonFilter }[] {
  return (attributes ?? []).map(({ name, value }) => ({ attributes: { path: [name], equals: value } }));
}

export function photosWhere(projectId: string, given: PhotoFilter | null | undefined): Where {
  const filter = given ?? {};
  const { ids, identity, reason } = filter;
  return {
    projectId,
    id: ids ? { in: ids } : undefined,
    identityId: identity ?? undefined,
    name: nameHolding(filter.search),
    excluded: filter.excluded ?? undefined,
    AND: [
      ...withAttributes(filter.attributes),
      either(filter.hasIdentity, { identityId: { not: null } }),
      either(filter.usable, usable),
      either(filter.awaitingLandmarks, awaitingLandmarks),
      either(filter.needsReview, needsReview),
      reason === ReviewReason.COPY ? { hasCopy: true } : reason ? { doubts: { has: reason } } : {},
    ],
  };
}
