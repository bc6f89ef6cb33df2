// Every route besides /graphql and the dashboard's files, and nothing else.
export { signInRoute } from './access/sign-in-route';
export { healthRoute } from './server/health-route';
export { uploadRoute } from './uploads/upload-route';
export { runFileRoute } from './runs/run-file-route';
export { reportRoute } from './runs/report-route';
export { backupRoute, checkRoute } from './upkeep/upkeep-routes';
export { acceptInvitationRoute, readInvitationRoute } from './accounts/invitation-routes';
export { changePasswordRoute, passwordSignInRoute, signOutRoute } from './accounts/session-routes';
export { trialExportRoute } from './trials/export-route';
export { photoRoute } from './photos/photo-routes';
export {
  answersRoute,
  beginRoute,
  sittingRoute,
  stimulusRoute,
  welcomeRoute,
} from './participation/participant-routes';
export { pairExportRoute } from './pairs/pair-export-route';
export { scoreExportRoute } from './scores/score-export-route';
export { mappingRoute } from './uploads/mapping-route';
export { landmarkExportRoute } from './landmarks/landmark-export-route';
export { averageRoute } from './averages/average-route';
export { variationRoute } from './averages/variation-route';
