import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import decks.models.imports
import decks.models.question


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "__first__"),
        ("decks", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="deck",
            options={
                "ordering": ["folded_name", "name"],
                "verbose_name": "deck",
                "verbose_name_plural": "decks",
            },
        ),
        migrations.RemoveIndex(
            model_name="question",
            name="question_draw",
        ),
        migrations.AddField(
            model_name="checkrun",
            name="searched",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddField(
            model_name="checkrun",
            name="searched_up_to",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="deck",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="deck",
            name="for_children",
            field=models.BooleanField(
                default=False,
                help_text="Junior seats get their questions from it.",
                verbose_name="for children",
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="is_private",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="deck",
            name="owner",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="file_key",
            field=models.CharField(
                default=decks.models.imports.new_file_key, editable=False, max_length=16
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="kind",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Typed or choice"),
                    ("parts", "Several parts"),
                    ("nearest", "Nearest number"),
                ],
                db_default="",
                default="",
                max_length=8,
                verbose_name="kind",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="last_checked",
            field=models.DateField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MaxValueValidator(decks.models.question._tomorrow)
                ],
                verbose_name="last checked",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="parts",
            field=models.JSONField(blank=True, db_default=[], default=list, verbose_name="parts"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="parts_needed",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="For “name three of...”. Empty means all of them.",
                null=True,
                verbose_name="parts needed",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="sound_length",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0.1),
                    django.core.validators.MaxValueValidator(7200),
                ],
                verbose_name="clip's length, in seconds",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="sound_start",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(7200),
                ],
                verbose_name="clip's start, in seconds",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="written_by",
            field=models.CharField(
                blank=True, db_default="", default="", max_length=150, verbose_name="written by"
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="written_on",
            field=models.DateField(blank=True, null=True, verbose_name="date written"),
        ),
        migrations.AddField(
            model_name="nighttotal",
            name="given_by_several",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="nighttotal",
            name="played_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="question",
            name="kind",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Typed or choice"),
                    ("parts", "Several parts"),
                    ("nearest", "Nearest number"),
                ],
                db_default="",
                default="",
                max_length=8,
                verbose_name="kind",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="last_asked",
            field=models.DateField(editable=False, null=True, verbose_name="last asked"),
        ),
        migrations.AddField(
            model_name="question",
            name="last_checked",
            field=models.DateField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MaxValueValidator(decks.models.question._tomorrow)
                ],
                verbose_name="last checked",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="parts",
            field=models.JSONField(blank=True, db_default=[], default=list, verbose_name="parts"),
        ),
        migrations.AddField(
            model_name="question",
            name="parts_needed",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="For “name three of...”. Empty means all of them.",
                null=True,
                verbose_name="parts needed",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="sound_length",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0.1),
                    django.core.validators.MaxValueValidator(7200),
                ],
                verbose_name="clip's length, in seconds",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="sound_start",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(7200),
                ],
                verbose_name="clip's start, in seconds",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="written_by",
            field=models.CharField(
                blank=True, db_default="", default="", max_length=150, verbose_name="written by"
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="written_on",
            field=models.DateField(blank=True, null=True, verbose_name="date written"),
        ),
        migrations.AlterField(
            model_name="flag",
            name="kind",
            field=models.CharField(
                choices=[
                    ("report", "Reported during a game"),
                    ("accepted_answer", "A host accepted another answer"),
                    ("common_answer", "Several teams gave another answer"),
                    ("difficulty", "Play suggests another difficulty"),
                    ("duplicate", "Duplicate"),
                    ("contradiction", "Same question, another answer"),
                    ("giveaway", "The question gives its answer away"),
                    ("lacks_options", "Needs options, but has none"),
                    ("stale", "May go out of date"),
                    ("garbled", "Garbled characters"),
                    ("long_answer", "The answer is too long to type"),
                    ("doubt", "May have been misread from its file"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                fields=[
                    "deck",
                    "status",
                    "category",
                    "difficulty",
                    "times_asked",
                    "card",
                    "sound",
                    "kind",
                ],
                name="question_draw",
            ),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                fields=["status", "last_checked", "id"], name="question_by_last_check"
            ),
        ),
        migrations.CreateModel(
            name="ChangeSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("key", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("is_taken_back", models.BooleanField(default=False)),
                ("dismissed_flags", models.JSONField(default=list)),
                ("decisions_after", models.BigIntegerField(default=0)),
                ("decisions_until", models.BigIntegerField(default=0)),
                (
                    "by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="import",
            name="change_set",
            field=models.OneToOneField(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="import_record",
                to="decks.changeset",
            ),
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("question_id", models.BigIntegerField()),
                ("revision_before", models.PositiveIntegerField()),
                ("revision_after", models.PositiveIntegerField(null=True)),
                ("card_before", models.BigIntegerField(null=True)),
                ("card_after", models.BigIntegerField(null=True)),
                ("is_kept_by_merge", models.BooleanField(db_default=False)),
                (
                    "change_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="decks.changeset",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_kept_by_merge", True)),
                        fields=["question_id"],
                        name="change_kept_by_merge",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("change_set", "question_id"), name="change_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="DeletedRows",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("packed", models.BinaryField()),
                (
                    "change_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deleted",
                        to="decks.changeset",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Clue",
            fields=[
                (
                    "question",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="decks.question",
                    ),
                ),
                ("asks", models.CharField(db_index=True, max_length=16)),
                ("answer_word", models.CharField(db_index=True, max_length=16)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="LearnedWords",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("packed", models.BinaryField()),
                ("learned_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Quiz",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                (
                    "language",
                    models.CharField(
                        choices=[("en", "English"), ("pl", "Polski"), ("it", "Italiano")],
                        default="en",
                        max_length=8,
                        verbose_name="language",
                    ),
                ),
                ("is_shared", models.BooleanField(default=False)),
                ("stored_order", models.JSONField(default=dict, editable=False)),
                ("revision", models.PositiveIntegerField(default=1, editable=False)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="quizzes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "quiz",
                "verbose_name_plural": "quizzes",
                "ordering": ["-changed_at", "-pk"],
                "default_permissions": (),
            },
        ),
    ]
