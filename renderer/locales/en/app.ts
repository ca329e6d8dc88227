export default {
  notConnected: 'Not connected',
  notConnectedAbout: 'Your conversations are safe, and appear here as soon as this window can reach Rapport.',
  lost: 'Rapport is not answering. This window reconnects by itself, and what you have typed is kept.',
  unauthorized: 'This window has no access to Rapport. Open the link that Rapport printed when it started.',
  broken: 'This screen could not be shown',
  brokenAbout: 'Your conversations and drafts are safe. The cause: {{cause}}',
  reload: 'Reload',
  screens: 'Screens',
  skip: 'Skip to content',
  tabs: {
    threads: 'Threads',
    history: 'Over time',
    adjust: 'Adjust',
    boundaries: 'Boundaries',
  },
} as const;
