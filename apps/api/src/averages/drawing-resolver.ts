import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { Shape, shapeOf } from '../landmarks/landmarks';
import { projectUrl } from '../projects/project-url';
import type { Context } from '../server/context';
import { Drawing } from './average';

function urlOf({ projectId, averageId, id }: Drawing, context: Context, file: string): Promise<string> {
  // The drawing's id is there only so that a page loads the image again when it changes.
  return projectUrl(context, projectId, `/averages/${averageId}/${file}?drawing=${id}`);
}

@Resolver(() => Drawing)
export class DrawingResolver {
  @FieldResolver(() => Int, { description: 'How many photos are in it.' })
  photoCount(@Root() { photoIds }: Drawing): number {
    return photoIds.length;
  }

  @FieldResolver(() => Shape, { description: 'The average shape, where it lies in the finished image.' })
  shape(@Root() { landmarks }: Drawing): Shape {
    return shapeOf(landmarks);
  }

  @FieldResolver(() => String, { description: 'The finished image as a light WebP, for lists.' })
  thumbnailUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'thumbnail.webp');
  }

  @FieldResolver(() => String, { description: 'The finished image, with hair and background, as PNG.' })
  imageUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'image.png');
  }

  @FieldResolver(() => String, { description: "The finished image inside the landmarks' outline." })
  maskedUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'masked.png');
  }

  @FieldResolver(() => String, { description: "The average texture, in the project's template shape." })
  textureUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'texture.png');
  }

  @FieldResolver(() => String, {
    description: "Add `&photo=ID` for the finished image in that photo's lighting.",
  })
  relitUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'relit.png');
  }

  @FieldResolver(() => String, {
    description: 'A zip of the images, their landmarks and the list of photos.',
  })
  zipUrl(@Root() drawing: Drawing, @Ctx() context: Context): Promise<string> {
    return urlOf(drawing, context, 'average.zip');
  }
}
