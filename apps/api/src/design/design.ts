import { LinkState } from '@likeness/store/database';
import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { DesignSettings } from './design-settings';

registerEnumType(LinkState, {
  name: 'LinkState',
  description: 'Whom a link serves: anyone, only those who have begun, or nobody.',
});

@ObjectType({ description: 'How an experiment is run in the browser.' })
export class Design {
  @Field(() => DesignSettings, { description: 'What participants see, and for how long.' })
  settings!: DesignSettings;

  @Field(() => LinkState, { description: 'Whom its link serves.' })
  state!: LinkState;

  @Field(() => Int, { description: 'Nobody more may begin once it has this many who are not excluded.' })
  maxParticipants!: number;
}

@ObjectType({ description: 'How far those who took the link have come.', simpleResolvers: true })
export class DesignProgress {
  @Field(() => Int, { description: 'Those who have consented. The design is frozen while there are any.' })
  begun!: number;

  @Field(() => Int, { description: 'Those who have answered every trial.' })
  finished!: number;

  @Field(() => Int, { description: 'The trials that one participant is given.' })
  trialsEach!: number;

  @Field(() => Int, { description: 'The practice trials for which there were photos to spare.' })
  practiceTrials!: number;
}
