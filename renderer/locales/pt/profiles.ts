export default {
  add: 'Adicionar um perfil',
  addHint: 'Para cada companheiro, um perfil novo é um desconhecido.',
  current: 'Perfil: {{name}}',
  manage: 'Gerenciar perfis',
  inUse: 'Em uso',
  switch: 'Mudar',
  renameNamed: 'Renomear {{name}}',
  rename: 'Renomear o perfil',
  renameHint: 'Os companheiros chamam você por este nome.',
  deleteAbout:
    'Todas as conversas, memórias e relações deste perfil somem para sempre. Os backups anteriores ainda as guardam.',
  about:
    'Cada um tem suas conversas, memórias e relações. Não há senhas: qualquer pessoa neste computador pode trocar.',
};
