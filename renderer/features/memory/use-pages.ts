import { type InfiniteData, type QueryKey, useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { clamp } from '../../../core/contract.ts';
import { type ApiError, toApiError } from '../../client/api-error.ts';
import { keyFor, queryClient, refresh, whenIdle } from '../../client/queries.ts';

const FIRST_ITEMS = 60;
/** The most that the API gives at once. */
const LONGEST_PAGE = 500;

type Page<Item> = [items: Item[], nextOffset: number | null];

export interface Pages<Item> {
  items: Item[] | undefined;
  error: ApiError | undefined;
  reload: () => void;
  loadMore: () => void;
  loadAll: () => Promise<Item[]>;
}

/** A list that grows between two pages repeats an item. */
function itemsOf<Item extends { id: string }>(data: InfiniteData<Page<Item>> | undefined): Item[] {
  return [...new Map(data?.pages.flatMap(([items]) => items).map((item) => [item.id, item])).values()];
}

/** A paged list of memories. Each page doubles its length, since any change has all of them read again. */
export function usePages<Item extends { id: string }>(
  key: QueryKey,
  loadPage: (page: { limit: string; offset: string }) => Promise<Page<Item>>,
): Pages<Item> {
  const queryKey = keyFor(key, ['memories']);
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery(
    {
      queryKey,
      queryFn: ({ pageParam }) =>
        loadPage({ limit: String(clamp(pageParam, FIRST_ITEMS, LONGEST_PAGE)), offset: String(pageParam) }),
      initialPageParam: 0,
      getNextPageParam: ([, nextOffset]) => nextOffset,
    },
    queryClient,
  );
  const loadNext = () => whenIdle(queryKey).then(() => fetchNextPage({ cancelRefetch: false }));
  return {
    items: useMemo(() => data && itemsOf(data), [data]),
    error: error ? toApiError(error) : undefined,
    reload: () => void refresh(queryKey),
    loadMore: () => void (hasNextPage && !isFetchingNextPage && loadNext()),
    async loadAll() {
      for (;;) {
        const loaded = await loadNext();
        if (loaded.error) throw loaded.error;
        if (!loaded.hasNextPage) return itemsOf(loaded.data);
      }
    },
  };
}
