export { openBackup, type Backup } from './open-backup';
export { restoreBackup } from './restore-backup';
export { writeBackup } from './write-backup';
