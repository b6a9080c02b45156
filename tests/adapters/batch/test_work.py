from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from anaphora_adapters.batch.work import Item, ordered_map
from anaphora_adapters.corefud import Block


def test_it_reads_only_a_few_tasks_ahead() -> None:
    read: list[int] = []

    def items() -> Iterator[Item]:
        for number in range(100):
            read.append(number)
            yield Item(0, number, Block("", 1, ()), size=10**6)

    with ThreadPoolExecutor(2) as pool:
        answers = ordered_map(lambda item: item.number * 2, items(), pool, in_flight=4)
        assert next(answers)[1] == 0
        assert len(read) == 4
        assert [answer for _, answer in answers] == list(range(2, 200, 2))
