export default {
  notConnected: 'Nicht verbunden',
  notConnectedAbout: 'Deine Gespräche sind sicher und erscheinen hier, sobald dieses Fenster Rapport erreicht.',
  lost: 'Rapport antwortet nicht. Dieses Fenster verbindet sich von selbst neu, und deine Eingabe bleibt erhalten.',
  unauthorized: 'Dieses Fenster hat keinen Zugriff auf Rapport. Öffne den Link, den Rapport beim Start ausgegeben hat.',
  broken: 'Diese Ansicht konnte nicht angezeigt werden',
  brokenAbout: 'Deine Gespräche und Entwürfe sind sicher. Die Ursache: {{cause}}',
  reload: 'Neu laden',
  screens: 'Bereiche',
  skip: 'Zum Inhalt springen',
  tabs: {
    threads: 'Geschichten',
    history: 'Verlauf',
    adjust: 'Anpassen',
    boundaries: 'Grenzen',
  },
};
