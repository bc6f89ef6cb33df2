import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';
import { HitRate, MeanOverPeople, StudyCohort, StudyRoc, StudySummary } from './summary';

const CHANCE = { description: 'The hit rate of guessing.' };

@ObjectType({ description: 'Recognition from one number of photos.', simpleResolvers: true })
class RecognitionLevel extends HitRate {
  @Field(() => Int, { description: 'Photos enrolled for each person.' })
  photos!: number;

  @Field(() => StudyRoc, { description: 'Verification from the same comparisons.' })
  roc!: StudyRoc;
}

@ObjectType({ description: "One person's recognition.", simpleResolvers: true })
class RecognisedPerson {
  @Field(() => String, { description: 'Their name.' })
  identity!: string;

  @Field(() => [Float], { description: "In the order of the study's `hitRates`." })
  hitRates!: number[];
}

@ObjectType({ description: 'Recognition against photos per average.', simpleResolvers: true })
export class RecognitionResult extends StudySummary {
  @Field(() => String, { description: "The matcher's name." })
  matcher!: string;

  @Field(() => Float, CHANCE)
  chance!: number;

  @Field(() => [RecognitionLevel], { description: 'With each person enrolled as one average.' })
  hitRates!: RecognitionLevel[];

  @Field(() => [RecognitionLevel], { description: 'With the same photos enrolled separately.' })
  separateHitRates!: RecognitionLevel[];

  @Field(() => [RecognisedPerson], { description: "Each person's hit rates, from averages." })
  byPerson!: RecognisedPerson[];
}

@ObjectType({
  description: 'Root mean square differences in grey levels, at one size of subset.',
  simpleResolvers: true,
})
class ConvergenceLevel {
  @Field(() => Int, { description: 'Photos in the subset.' })
  photos!: number;

  @Field(() => MeanOverPeople, { description: 'From the reference, which contains the subset.' })
  error!: MeanOverPeople;

  @Field(() => Float, { description: 'What `error` would be if photos differed by independent noise.' })
  noise!: number;

  @Field(() => MeanOverPeople, { description: 'Between two subsets that share no photo.' })
  independent!: MeanOverPeople;
}

@ObjectType({ description: "One person's convergence.", simpleResolvers: true })
class ConvergedPerson {
  @Field(() => String, { description: 'Their name.' })
  identity!: string;

  @Field(() => [Float], { description: "In the order of the study's `levels`." })
  errors!: number[];
}

@ObjectType({ description: 'An image that a study drew.', simpleResolvers: true })
class StudyImage {
  @Field(() => String, { description: 'Whom it shows.' })
  identity!: string;

  @Field(() => String, { description: 'What it shows.' })
  caption!: string;

  @Field(() => String, { description: 'Its name under /api/projects/SLUG/runs/ID/files/.' })
  file!: string;
}

@ObjectType({ description: 'How averages settle as photos are added.', simpleResolvers: true })
export class ConvergenceResult extends StudySummary {
  @Field(() => Int, { description: 'Photos in the reference average.' })
  referencePhotos!: number;

  @Field(() => [ConvergenceLevel], { description: 'Smallest subset first.' })
  levels!: ConvergenceLevel[];

  @Field(() => [ConvergedPerson], { description: "Each person's errors." })
  byPerson!: ConvergedPerson[];

  @Field(() => [StudyImage], { description: 'Averages and difference images of the first people.' })
  images!: StudyImage[];
}

@ObjectType({ description: 'Simulated recognition at one level of noise.', simpleResolvers: true })
class SimulationLevel {
  @Field(() => Float, { description: 'The standard deviation of the image dimensions.' })
  noise!: number;

  @Field(() => HitRate, { description: 'With PCA on single photos.' })
  exemplars!: HitRate;

  @Field(() => HitRate, { description: 'With PCA on averages.' })
  averages!: HitRate;
}

@ObjectType({ description: 'Averages against exemplars, on simulated faces.', simpleResolvers: true })
export class SimulationResult {
  @Field(() => String, { description: 'The finding, in one sentence.' })
  headline!: string;

  @Field(() => String, { description: 'A paragraph for a paper.' })
  methods!: string;

  @Field(() => Float, CHANCE)
  chance!: number;

  @Field(() => [SimulationLevel], { description: 'Least noise first.' })
  levels!: SimulationLevel[];
}

const ProbeKindEnum = { PHOTOS: 'photos', AVERAGES: 'averages', MISSED_AVERAGES: 'missed-averages' };
registerEnumType(ProbeKindEnum, {
  name: 'ProbeKind',
  description: 'Single photos, their averages, or averages of only the missed photos.',
});

@ObjectType({ description: 'An outside matcher on one kind of probe.', simpleResolvers: true })
class ProbeResult extends HitRate {
  @Field(() => ProbeKindEnum, { description: 'What the probes were.' })
  kind!: string;

  @Field(() => Int, { description: 'How many there were.' })
  probes!: number;

  @Field(() => Int, { description: 'How many were recognised.' })
  hits!: number;

  @Field(() => Int, { description: 'Comparisons that the matcher failed. They rank last.' })
  failed!: number;

  @Field(() => StudyRoc, { description: 'Verification from the same comparisons.' })
  roc!: StudyRoc;
}

@ObjectType({ description: 'A zip of images, with the list of pairs to score.', simpleResolvers: true })
class ExportedRound {
  @Field(() => String, { description: 'Its name under /api/projects/SLUG/runs/ID/files/.' })
  file!: string;

  @Field(() => Int, { description: 'How many images it holds.' })
  images!: number;

  @Field(() => Int, { description: 'How many pairs it lists.' })
  pairs!: number;
}

@ObjectType({ description: 'What is sent to an outside matcher.', simpleResolvers: true })
export class OutsideExport extends StudyCohort {
  @Field(() => ExportedRound, { description: 'The gallery, the probe photos and their averages.' })
  firstRound!: ExportedRound;
}

@ObjectType({ description: 'An outside matcher on photos and on averages.', simpleResolvers: true })
export class OutsideMatcherResult extends StudySummary {
  @Field(() => Float, CHANCE)
  chance!: number;

  @Field(() => [ProbeResult], { description: 'One for each kind of probe that has been scored.' })
  hitRates!: ProbeResult[];

  @Field(() => ExportedRound, {
    nullable: true,
    description:
      'The gallery and averages of only the missed photos. Null if nobody had two missed, or those photos have gone.',
  })
  secondRound!: ExportedRound | null;
}
