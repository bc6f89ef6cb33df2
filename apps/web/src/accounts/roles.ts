import type { Role } from '../generated/graphql';

export const roles: Record<Role, { label: string; description: string }> = {
  VIEWER: { label: 'Viewer', description: 'Viewers read and download.' },
  EDITOR: { label: 'Editor', description: 'Editors import, change and delete data, and run experiments.' },
  OWNER: {
    label: 'Owner',
    description: 'Owners edit, manage members, erase people, and can delete the project.',
  },
};

export const roleOptions = Object.entries(roles).map(([value, { label }]) => ({
  value: value as Role,
  label,
}));
