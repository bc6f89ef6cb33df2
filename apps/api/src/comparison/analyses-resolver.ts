import { comparisonParameters } from '@likeness/analyses/comparison';
import { disagreementParameters } from '@likeness/analyses/disagreement';
import { experimentParameters } from '@likeness/analyses/experiment';
import { fusionParameters } from '@likeness/analyses/fusion';
import { nameVerificationParameters } from '@likeness/analyses/name-verification';
import { peopleParameters } from '@likeness/analyses/people';
import {
  comparisonRun,
  disagreementRun,
  experimentRun,
  fusionRun,
  nameVerificationRun,
  peopleRun,
} from '@likeness/store/run-kinds';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Project } from '../projects/project';
import type { Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { analyseTrials } from './analyse-trials';
import {
  ComparisonArgs,
  DisagreementArgs,
  ExperimentArgs,
  FusionArgs,
  NameVerificationArgs,
  PeopleArgs,
} from './arguments';
import { ComparisonAnalysis } from './comparison-result';
import { inProject } from './disagreement-photos';
import { ExperimentAnalysis, NameVerificationAnalysis } from './experiment-result';
import { DisagreementAnalysis, FusionAnalysis } from './fusion-result';
import { PeopleAnalysis } from './people-result';
import { againstWholeSets } from './whole-sets';

type Answer = Promise<Analysis<unknown> | null>;

@Resolver(() => Project)
export class TrialAnalysesResolver {
  @FieldResolver(() => ComparisonAnalysis, {
    nullable: true,
    description: 'Whether each algorithm beats people, on the pairs that they rated. Null without trials.',
  })
  async comparison(
    @Root() { id }: Project,
    @Args(() => ComparisonArgs) args: ComparisonArgs,
    @Ctx() context: Context,
  ): Answer {
    const analysis = await analyseTrials(context, id, args, {
      kind: comparisonRun,
      schema: comparisonParameters,
    });
    return (
      analysis && {
        run: analysis.run,
        get result() {
          return analysis.result.then((result) => result && againstWholeSets(context, id, result));
        },
      }
    );
  }

  @FieldResolver(() => PeopleAnalysis, {
    nullable: true,
    description: 'The ROC and accuracy of each participant, and of groups of them. Null without trials.',
  })
  participantAccuracy(
    @Root() { id }: Project,
    @Args(() => PeopleArgs) args: PeopleArgs,
    @Ctx() context: Context,
  ): Answer {
    return analyseTrials(context, id, args, { kind: peopleRun, schema: peopleParameters });
  }

  @FieldResolver(() => ExperimentAnalysis, {
    nullable: true,
    description: 'd′ by condition, its ANOVAs, fatigue and reaction times. Null without trials.',
  })
  experimentAnalysis(
    @Root() { id }: Project,
    @Args(() => ExperimentArgs) args: ExperimentArgs,
    @Ctx() context: Context,
  ): Answer {
    return analyseTrials(context, id, args, { kind: experimentRun, schema: experimentParameters });
  }

  @FieldResolver(() => NameVerificationAnalysis, {
    nullable: true,
    description: 'Reaction times to names with photos and with averages. Null without trials.',
  })
  nameVerification(
    @Root() { id }: Project,
    @Args(() => NameVerificationArgs) args: NameVerificationArgs,
    @Ctx() context: Context,
  ): Answer {
    return analyseTrials(context, id, args, {
      kind: nameVerificationRun,
      schema: nameVerificationParameters,
      task: 'NAME_VERIFICATION',
    });
  }

  @FieldResolver(() => FusionAnalysis, {
    nullable: true,
    description: 'The AUC of teams of people, with and without each algorithm. Null without trials.',
  })
  fusion(@Root() { id }: Project, @Args(() => FusionArgs) args: FusionArgs, @Ctx() context: Context): Answer {
    return analyseTrials(context, id, args, { kind: fusionRun, schema: fusionParameters });
  }

  @FieldResolver(() => DisagreementAnalysis, {
    nullable: true,
    description: 'The pairs on which people and each algorithm disagree most. Null without trials.',
  })
  async disagreements(
    @Root() { id }: Project,
    @Args(() => DisagreementArgs) args: DisagreementArgs,
    @Ctx() context: Context,
  ): Answer {
    const analysis = await analyseTrials(context, id, args, {
      kind: disagreementRun,
      schema: disagreementParameters,
    });
    return analysis && inProject(analysis);
  }
}
