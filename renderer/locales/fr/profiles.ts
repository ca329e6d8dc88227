export default {
  add: 'Ajouter un profil',
  addHint: 'Pour chaque compagnon, un nouveau profil est un inconnu.',
  current: 'Profil : {{name}}',
  manage: 'Gérer les profils',
  inUse: 'Actif',
  switch: 'Passer',
  renameNamed: 'Renommer {{name}}',
  rename: 'Renommer le profil',
  renameHint: 'Les compagnons t’appellent par ce nom.',
  deleteAbout:
    'Toutes les conversations, tous les souvenirs et toutes les relations de ce profil disparaissent pour de bon. Les sauvegardes déjà faites les contiennent toujours.',
  about:
    'Chacun a ses conversations, ses souvenirs et ses relations. Il n’y a pas de mot de passe : toute personne devant cet ordinateur peut changer de profil.',
};
