import type { Image } from '@likeness/formats/data';
import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import type { Context } from '../server/context';

// It is drawn in the API's own process, so that it follows each click without waiting behind a long run.
const MOST_PHOTOS = 60;
const ids = z.array(z.string()).max(MOST_PHOTOS);
const previewSchema = z.object({ base: ids.min(1), intruders: ids, aligned: z.boolean().default(false) });

@ArgsType()
class PreviewArgs {
  @Field(() => [ID], { description: `The photos of the pure average, at most ${MOST_PHOTOS}.` })
  base!: string[];

  @Field(() => [ID], { description: 'The photos that replace the last of those.' })
  intruders!: string[];

  @Field(() => Boolean, { nullable: true, description: 'Whether the photos are cropped alike already.' })
  aligned?: boolean | null;
}

@ObjectType({
  description: 'A pure average beside a contaminated one. Images are data URLs.',
  simpleResolvers: true,
})
class ContaminationPreview {
  @Field(() => String, { description: 'The pure average.' })
  pure!: string;

  @Field(() => String, { description: 'The contaminated average.' })
  contaminated!: string;

  @Field(() => String, {
    description: 'Red where the contaminated one is lighter, and blue where it is darker.',
  })
  difference!: string;

  @Field(() => Float, { description: 'The root mean square difference in grey levels.' })
  distance!: number;

  @Field(() => Int, { description: 'The difference, in grey levels, that is drawn in full colour.' })
  fullScale!: number;
}

async function dataUrl(image: Image): Promise<string> {
  const { encodeImage } = await import('@likeness/formats/images');
  return `data:image/webp;base64,${Buffer.from(await encodeImage(image, 'webp')).toString('base64')}`;
}

@Resolver(() => Project)
export class ContaminationPreviewResolver {
  @FieldResolver(() => ContaminationPreview, {
    description: 'Draws any photos as a pure and a contaminated average.',
  })
  async contaminationPreview(
    @Root() { id: projectId }: Project,
    @Args(() => PreviewArgs) args: PreviewArgs,
    @Ctx() { store }: Context,
  ): Promise<ContaminationPreview> {
    const { base, intruders, aligned } = parseInput(previewSchema, args);
    const { previewContamination } = await import('@likeness/analyses/contamination');
    const { FULL_SCALE_DIFFERENCE } = await import('@likeness/analyses/study-design');
    const { loadForDrawing } = await import('@likeness/collections/studies');
    const collection = await loadForDrawing({ store, projectId }, [...base, ...intruders], aligned);
    const preview = previewContamination(collection, { base, intruders });
    const [pure, contaminated, difference] = await Promise.all(
      [preview.pure, preview.contaminated, preview.difference].map(dataUrl),
    );
    return { pure, contaminated, difference, distance: preview.distance, fullScale: FULL_SCALE_DIFFERENCE };
  }
}
