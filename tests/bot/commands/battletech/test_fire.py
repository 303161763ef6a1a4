"""Setting fires and the wind by hand, and what `/hex show` tells of them."""


async def burning(table):
    return (await table.data("/hex show hex:0808"))["burning"]


async def test_smoke_lies_downwind_until_the_fire_ends(table):
    async def smoky():
        hexes = ("0807", "0908", "0909", "0809", "0709", "0708")
        return [at for at in hexes if (await table.data(f"/hex show {at}"))["smoke"]]

    await table.play("/map wind toward:south")
    await table.play("/artillery fire gun:Thumper ammo:inferno hex:0808 rolled:to-hit=11")
    assert await smoky() == []
    await table.play("/turn end")
    assert await smoky() == ["0909", "0809", "0709"]
    await table.play("/turn end", "/turn end")
    assert await smoky() == []


async def test_a_burning_building_crumbles_and_goes_out(table):
    await table.play("/hex set 0808 terrain:building cf:4 burning:true", "/turn end", "/turn end")
    assert (await table.data("/hex show 0808"))["cf"] == 2
    await table.play("/turn end")
    shown = await table.data("/hex show 0808")
    assert (shown["terrain"], shown["burning"]) == ("rubble", False)


async def test_a_fire_set_by_hand_lasts_until_it_is_put_out(table):
    await table.play("/hex set 0808 burning:true", *["/turn end"] * 4)
    assert await burning(table)
    await table.play("/hex set 0808 burning:false")
    assert not await burning(table)
