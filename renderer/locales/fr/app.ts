export default {
  notConnected: 'Non connecté',
  notConnectedAbout:
    'Tes conversations sont en sécurité et s’afficheront ici dès que cette fenêtre pourra joindre Rapport.',
  lost: 'Rapport ne répond pas. Cette fenêtre se reconnecte toute seule, et ce que tu as tapé est conservé.',
  unauthorized: 'Cette fenêtre n’a pas accès à Rapport. Ouvre le lien que Rapport a affiché au démarrage.',
  broken: 'Cet écran n’a pas pu s’afficher',
  brokenAbout: 'Tes conversations et tes brouillons sont en sécurité. La cause : {{cause}}',
  reload: 'Recharger',
  screens: 'Écrans',
  skip: 'Aller au contenu',
  tabs: {
    threads: 'Fils',
    history: 'Au fil du temps',
    adjust: 'Ajuster',
    boundaries: 'Limites',
  },
};
