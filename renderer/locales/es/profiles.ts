export default {
  add: 'Añadir un perfil',
  addHint: 'Para cada compañero, un perfil nuevo es un desconocido.',
  current: 'Perfil: {{name}}',
  manage: 'Gestionar perfiles',
  inUse: 'En uso',
  switch: 'Cambiar',
  renameNamed: 'Renombrar {{name}}',
  rename: 'Renombrar el perfil',
  renameHint: 'Los compañeros te llaman por este nombre.',
  deleteAbout:
    'Todas las conversaciones, recuerdos y relaciones de este perfil se borran para siempre. Las copias anteriores aún los contienen.',
  about:
    'Cada uno tiene sus conversaciones, recuerdos y relaciones. No tienen contraseña: cualquiera que use este equipo puede cambiar.',
};
