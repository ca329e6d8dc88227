export default {
  tier: {
    Stranger: 'Stranger',
    Associate: 'Associate',
    Friend: 'Friend',
    Confidant: 'Confidant',
  },
  role: {
    acquaintance: 'acquaintance',
    friend: 'friend',
    partner: 'partner',
    coach: 'coach',
    collaborator: 'collaborator',
  },
  style: {
    directness: {
      less: 'gentler',
      more: 'more direct',
    },
    warmth: {
      less: 'more matter-of-fact',
      more: 'warmer',
    },
    playfulness: {
      less: 'more serious',
      more: 'more playful',
    },
  },
} as const;
