import { Role, type Prisma } from '@likeness/store/database';
import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { authorise, viewerOf } from '../access/authorise';
import { Access, InProject } from '../access/decorators';
import { projectFor } from '../access/project-for';
import { newSecret } from '../access/secrets';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { ApiToken, ApiTokenConnection } from './types';

@ObjectType({ description: 'A new API token.' })
class ApiTokenPayload extends Payload {
  @Field(() => ApiToken, { nullable: true, description: 'Null when there are errors.' })
  apiToken?: ApiToken;

  @Field(() => String, {
    nullable: true,
    description: 'Send it as "Authorization: Bearer". It is shown only now.',
  })
  secret?: string;
}

const newToken = z.object({
  name: nameSchema,
  role: z.enum(['VIEWER', 'EDITOR'], 'a token may be a viewer or an editor'),
  days: z.int().min(1).max(3650).optional(),
});

@Resolver(() => Project)
export class TokenResolver {
  @Access('in-person')
  @FieldResolver(() => ApiTokenConnection, {
    description: "Your API tokens for it or, for an owner, everyone's.",
  })
  async apiTokens(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page<ApiToken>> {
    const where = await manageableTokens(context, project);
    const orderBy = [
      { createdAt: 'desc' },
      { id: 'asc' },
    ] satisfies Prisma.ApiTokenOrderByWithRelationInput[];
    return paged(
      page,
      (range) => context.db.apiToken.findMany({ where, include: { user: true }, orderBy, ...range }),
      () => context.db.apiToken.count({ where }),
    );
  }

  @Access('in-person')
  @Mutation(() => ApiTokenPayload, {
    description: 'Makes a token with which a script uses this project as you.',
  })
  async apiTokenCreate(
    @InProject() project: Project,
    @Arg('name', () => String, { description: 'What it is for.' }) name: string,
    @Arg('role', () => Role, { description: 'VIEWER or EDITOR, and no more than your own.' }) role: Role,
    @Arg('days', () => Int, { nullable: true, description: 'How long it lasts, if not until revoked.' })
    lifetime: number | null,
    @Ctx() context: Context,
  ): Promise<ApiTokenPayload> {
    const { days, ...details } = parseInput(newToken, { name, role, days: lifetime });
    if (role === 'EDITOR') await authorise(context, 'edit', project.slug);
    const { secret, secretHash } = newSecret('likeness_');
    const expiresAt = days ? new Date(Date.now() + days * 24 * 3_600_000) : null;
    const data = {
      ...details,
      secretHash,
      expiresAt,
      projectId: project.id,
      userId: viewerOf(context).user?.id,
    };
    return { secret, apiToken: await context.db.apiToken.create({ data, include: { user: true } }) };
  }

  @Access('in-person')
  @Mutation(() => Payload, { description: 'Revokes a token at once.' })
  async apiTokenDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The token's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    const where = { id, ...(await manageableTokens(context, project)) };
    found((await context.db.apiToken.deleteMany({ where })).count || null, 'token');
  }
}

async function manageableTokens(context: Context, { slug }: Project): Promise<Prisma.ApiTokenWhereInput> {
  const { id: projectId, role } = await projectFor(context, slug);
  return role === 'OWNER' ? { projectId } : { projectId, userId: viewerOf(context).user?.id };
}
