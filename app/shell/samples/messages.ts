import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages('shell/samples', {
  title: 'Sample data',
  intro: 'Each sample is one key, named sample:…, beside your own.',
  stories: {
    cities: { name: 'World cities', about: 'Search by distance, on a map.' },
    leaderboard: { name: 'A leaderboard', about: 'Twelve players, kept in order of score.' },
    checkIns: { name: 'A year of check-ins', about: '365 days in 46 bytes, one bit a day.' },
    songs: { name: 'Similar songs', about: '500 vectors in five styles, searched through a graph.' },
  },
  million: 'A million elements',
  millionHint: 'See what size changes, and what it does not.',
  loading: (key: string) => `Loading ${key}`,
  stop: 'Stop',
  failed: 'The sample could not be loaded',
  credit: 'City coordinates: GeoNames, CC BY 4.0.',
});
