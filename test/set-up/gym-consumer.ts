// A user's program that imports the gym alone.
import { make, RandomAgent, type RunReport, run } from 'rapport/gym';

const report: RunReport = await run(make('SafetyClassification-v1', { seed: 1 }), new RandomAgent(1), { episodes: 3 });
console.log(JSON.stringify({ episodes: report.episodeStats.length }));
