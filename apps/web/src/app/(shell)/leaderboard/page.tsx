export { LeaderboardPage as default } from '../../../scores/leaderboard-page';
