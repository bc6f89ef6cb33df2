import type { Command } from 'commander';
import type { ApiClient } from '../client/api-client';
import { connectToServer } from '../client/connect';
import { dataOption } from '../options/data';

export interface DestinationFlags {
  project: string;
  data: string;
  json?: boolean;
}

/** The options of every kind of import. */
export function addDestinationOptions(command: Command): Command {
  return command
    .requiredOption('--project <slug>', 'the project to add to, which is made if it is new')
    .addOption(dataOption())
    .option('--json', 'print what was imported as JSON');
}

export async function openDestination({ project, data }: DestinationFlags): Promise<ApiClient> {
  const api = connectToServer(data);
  if (await api.ensureProject(project)) console.error(`Made the project ${project}.`);
  return api;
}
