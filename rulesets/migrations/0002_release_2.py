import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0002_release_2"),
        ("rulesets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="ruleset",
            name="answering",
            field=models.CharField(
                choices=[("live", "One question at a time"), ("sheet", "A whole round on a sheet")],
                default="live",
                help_text="On a sheet, a team can change any answer until the round is closed.",
                max_length=16,
                verbose_name="teams answer",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="everyone_answers",
            field=models.BooleanField(
                default=False,
                help_text="Every seat answers every question, and scores off turn too. For a full room.",
                verbose_name="everyone answers",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="hide_last_standings",
            field=models.BooleanField(
                default=True,
                help_text="The room does not see the table before the last round.",
                verbose_name="keep the last standings secret",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="jokers",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="How many rounds each team may double.", verbose_name="jokers"
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="speed_bonus",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="The most extra points for a quick right answer. Not in a round on a sheet.",
                verbose_name="speed bonus",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="stamps_per_step",
            field=models.PositiveSmallIntegerField(
                default=4,
                help_text="The right answers off turn that buy a token or a move towards the centre.",
                verbose_name="stamps for a step",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_1",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="first category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_2",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="second category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_3",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="third category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_4",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="fourth category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_5",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="fifth category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="category_6",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.category",
                verbose_name="sixth category",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="game",
            field=models.CharField(
                choices=[
                    ("polish", "The Polish game"),
                    ("master_quiz", "Master Quiz"),
                    ("pub_quiz", "Pub quiz"),
                ],
                default="polish",
                help_text="Each game has settings of its own.",
                max_length=16,
                verbose_name="game",
            ),
        ),
    ]
