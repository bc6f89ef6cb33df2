'use client';
import './participation.css';
import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Problem } from '../api';
import { Loading } from '../blocks/states';
import { arrive, begin, forgetSitting, visitOf, type Visit } from './arrive';
import { Ending } from './ending';
import { Enrolment } from './enrolment';
import { IsPreview, Screen } from './screen';
import { SittingFlow } from './sitting-flow';

function Refused({ problem: { message, remedy } }: { problem: Problem }): ReactNode {
  return (
    <Screen title={message.replace(/\.$/, '')}>
      <Text>{remedy ?? 'Reload this page to go on. Your answers so far are safe.'}</Text>
    </Screen>
  );
}

function Take({ visit }: { visit: Visit }): ReactNode {
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [enrolled, setEnrolled] = useState(false);
  const [finishedHere, setFinishedHere] = useState(false);
  const {
    data: place,
    error,
    dataUpdatedAt,
    refetch,
  } = useQuery({
    queryKey: ['place', visit.isPreview && enrolled],
    queryFn: () => arrive(visit, enrolled, () => setWaiting(true)),
    staleTime: Infinity,
    retry: false,
  });
  const problem = refusal ?? error;
  if (problem) return <Refused problem={problem} />;
  if (!place) {
    return waiting ? (
      <Refused
        problem={{ message: 'Waiting for the connection', remedy: 'This page will go on by itself.' }}
      />
    ) : (
      <Loading />
    );
  }

  const handOver = place.id === null && !visit.isPreview && !(enrolled && place.at === 'trials') && (
    <Button
      size="md"
      variant="default"
      onClick={() => {
        forgetSitting(visit, null);
        location.reload();
      }}
    >
      Start as a new participant
    </Button>
  );
  if (place.at === 'end') {
    const { code, redirect } = place.completion;
    return (
      <Ending completion={place.completion} isRevisit={!finishedHere}>
        {!(finishedHere && (code || redirect)) && handOver}
      </Ending>
    );
  }
  if (place.at === 'trials')
    return (
      <SittingFlow
        key={dataUpdatedAt}
        {...{ design: place.design, sitting: place.sitting, handOver }}
        sittingKey={place.key}
        refresh={() => {
          setFinishedHere(true);
          void refetch();
        }}
        onRefusal={setRefusal}
      />
    );
  if (!place.design.mayBegin)
    return (
      <Refused
        problem={{
          message: 'This experiment is taking no more participants',
          remedy: 'Thank you for your interest.',
        }}
      />
    );
  return (
    <Enrolment
      design={place.design}
      id={place.id}
      begin={async (details) => {
        await begin(visit, place.design, details);
        setEnrolled(true);
        if (!visit.isPreview) await refetch();
      }}
    />
  );
}

export function TakePage(): ReactNode {
  const [visit] = useState(() => visitOf(new URLSearchParams(location.search)));
  return (
    <IsPreview value={visit.isPreview}>
      <Take visit={visit} />
    </IsPreview>
  );
}
