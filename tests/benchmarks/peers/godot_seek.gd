# Prints the microseconds that Godot 3 takes to jump to a random time and pose every sprite.
extends SceneTree

const N_ACTORS := 12
const N_KEYS := 2000
const KEY_SECONDS := 0.3
const N_SEEKS := 50000


func make_pose(key: int) -> Dictionary:
	return {
		"position": Vector2(key, key),
		"rotation_degrees": 7.0 * key,
		"scale": Vector2.ONE * (1.0 + key % 2),
		"modulate": Color.from_hsv(key % 7 / 7.0, 1.0, 1.0),
	}


func add_actor(battle: Animation) -> void:
	var actor := Sprite.new()
	root.add_child(actor, true)
	for property in make_pose(0):
		var track := battle.add_track(Animation.TYPE_VALUE)
		battle.track_set_path(track, NodePath(actor.name + ":" + property))
		for key in range(N_KEYS):
			battle.track_insert_key(track, key * KEY_SECONDS, make_pose(key)[property])


func make_player() -> AnimationPlayer:
	var battle := Animation.new()
	var player := AnimationPlayer.new()
	battle.length = N_KEYS * KEY_SECONDS
	for _actor in range(N_ACTORS):
		add_actor(battle)
	root.add_child(player)
	player.add_animation("battle", battle)
	player.play("battle")
	return player


# A player finds its nodes only once the tree is running, which it is by the first frame.
func _idle(_delta: float) -> bool:
	var player := make_player()
	var length := player.current_animation_length
	var start := OS.get_ticks_usec()
	for _seek in range(N_SEEKS):
		player.seek(rand_range(0.0, length), true)
	var elapsed := OS.get_ticks_usec() - start

	player.seek(100 * KEY_SECONDS, true)
	if root.get_child(0).position.distance_to(make_pose(100).position) < 0.1:
		print("One seek: %f us" % (float(elapsed) / N_SEEKS))
	quit()
	return true
