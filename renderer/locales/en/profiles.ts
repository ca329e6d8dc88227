export default {
  add: 'Add a profile',
  addHint: 'Every companion meets a new profile as a stranger.',
  current: 'Profile: {{name}}',
  manage: 'Manage profiles',
  inUse: 'In use',
  switch: 'Switch',
  renameNamed: 'Rename {{name}}',
  rename: 'Rename profile',
  renameHint: 'Companions call you by this name.',
  deleteAbout:
    'Every conversation, memory and relationship of this profile goes for good. Backups made before now still hold them.',
  about:
    'Each has its own conversations, memories and relationships. They have no passwords: anyone at this computer can switch.',
} as const;
