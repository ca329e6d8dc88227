export default {
  add: 'Profil hinzufügen',
  addHint: 'Für alle Begleiter ist ein neues Profil zunächst fremd.',
  current: 'Profil: {{name}}',
  manage: 'Profile verwalten',
  inUse: 'Aktiv',
  switch: 'Wechseln',
  renameNamed: '{{name}} umbenennen',
  rename: 'Profil umbenennen',
  renameHint: 'So nennen dich deine Begleiter.',
  deleteAbout:
    'Alle Gespräche, Erinnerungen und Beziehungen dieses Profils verschwinden endgültig. Bisherige Sicherungen enthalten sie weiterhin.',
  about:
    'Jedes hat eigene Gespräche, Erinnerungen und Beziehungen. Es gibt keine Passwörter: Wer an diesem Computer sitzt, kann wechseln.',
};
