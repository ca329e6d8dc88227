/** The steps of a project could come in any order, so only a task's own rules give its answer. */
// biome-ignore format: a project in two lines
export const PROJECTS = [
  { category: 'errands', goal: 'Plan a day of errands.', verb: 'Visit the',
    things: ['bank', 'bakery', 'library', 'pharmacy', 'post office', 'tailor', 'market', 'florist', 'cobbler', 'optician'] },
  { category: 'releases', goal: 'Plan the release of a system.', verb: 'Deploy the',
    things: ['gateway', 'search index', 'mailer', 'billing service', 'scheduler', 'dashboard', 'cache', 'image store', 'audit log', 'help centre'] },
  { category: 'decorating', goal: 'Plan the painting of a house.', verb: 'Paint the',
    things: ['kitchen', 'hall', 'attic', 'study', 'bathroom', 'porch', 'nursery', 'cellar', 'landing', 'garage'] },
  { category: 'filming', goal: 'Plan the shooting of a film.', verb: 'Shoot the scene at the',
    things: ['harbour', 'station', 'chapel', 'orchard', 'diner', 'bridge', 'museum', 'quarry', 'school', 'lighthouse'] },
  { category: 'concerts', goal: 'Plan the programme of a concert.', verb: 'Play the',
    things: ['waltz', 'march', 'tango', 'sonata', 'lullaby', 'fugue', 'polka', 'nocturne', 'ballad', 'rondo'] },
];
